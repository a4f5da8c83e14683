//! The library, as another crate sees it.

use ninefold::{Check, Explainer, Format, Generator, Hint, Position, Puzzle, Verdict};

const SMALL: &str = "1.3..4..2..3.3.1";

fn small() -> Position {
    SMALL.parse::<Puzzle>().unwrap().into()
}

/// Every item of release 1, with its signature and its traits. It must compile for good.
#[test]
fn release_1_still_compiles() {
    use std::error::Error;
    use std::fmt::{Debug, Display};
    use std::str::FromStr;

    use ninefold::cover::{Covers, OptionError, Problem};
    use ninefold::{ParseError, Solution};

    fn shared<T: Clone + Debug + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + 'static>() {
    }
    fn compared<T: Eq>() {}
    fn shown<T: Display>() {}
    fn error<T: Error>() {}
    fn copied<T: Copy>() {}
    shared::<(Puzzle, Solution, Verdict, ParseError, Problem, Covers, OptionError)>();
    compared::<(Puzzle, Solution, Verdict, ParseError, Covers, OptionError)>();
    shown::<Puzzle>();
    shown::<Solution>();
    error::<ParseError>();
    error::<OptionError>();
    copied::<OptionError>();

    let parse: fn(&str) -> Result<Puzzle, ParseError> = Puzzle::from_str;
    let size: fn(&Puzzle) -> usize = Puzzle::size;
    let solve: fn(&Puzzle) -> Verdict = ninefold::solve;
    let puzzle = parse(SMALL).unwrap();
    let values: Vec<usize> = match solve(&puzzle) {
        Verdict::Unique(solution) | Verdict::Multiple(solution) => solution.values().collect(),
        Verdict::None | Verdict::Unknown => Vec::new(),
    };
    assert_eq!(values.len(), size(&puzzle).pow(2));

    let new: fn(usize, usize) -> Problem = Problem::new;
    let cover: fn(&Problem, usize, u64) -> Covers = Problem::solve;
    let mut problem = new(1, 1);
    let added: [Result<usize, OptionError>; 4] =
        [vec![0], vec![2], vec![0, 0], vec![1]].map(|it| problem.add_option(it));
    assert_eq!(
        added,
        [Ok(0), Err(OptionError::Unknown(2)), Err(OptionError::Repeated(0)), Err(OptionError::NoPrimary)]
    );
    let Covers { solutions, complete, .. } = cover(&problem, 2, 1000);
    assert_eq!((solutions, complete, Covers::default().complete), (vec![vec![0usize]], true, false));
}

#[test]
fn a_path_of_typed_steps_fills_a_generated_killer() {
    let mut position = Position::from(Generator::new().size(6).variant("killer".parse().unwrap()).generate(1).unwrap());
    let path = Explainer::new().path(&position);
    for step in &path.steps {
        position.apply(step);
        assert!(step.placements().all(|it| position.get(it.row, it.column) == Some(it.digit)));
    }
    assert!(matches!(path.verdict, Verdict::Unique(solution) if solution.to_string() == position.to_string()));
    assert_eq!(position.check(), Check::Solved);
}

#[test]
fn a_hint_names_a_mistake_first() {
    let mut position = small();
    position.set(1, 4, Some(2)).unwrap();
    let Some(Hint::Mistake { entries, .. }) = Explainer::new().hint(&position) else { panic!("no mistake") };
    assert_eq!(entries.iter().map(|it| (it.row, it.column, it.digit)).collect::<Vec<_>>(), [(1, 4, 2)]);
}

#[test]
fn bad_arguments_are_errors_that_name_the_cause() {
    let refusal = |row, column, digit| small().set(row, column, Some(digit)).unwrap_err().to_string();
    assert!(refusal(1, 1, 2).contains("given") && refusal(0, 9, 2).contains("off the board"));
    assert!(refusal(1, 2, 5).contains("4×4"));
    assert!("pdf".parse::<Format>().unwrap_err().to_string().contains("json"));
    assert!(Generator::new().size(usize::MAX).generate(1).is_err());
    assert!(Generator::new().needing("rule-candidates".parse().unwrap()).generate(1).is_err());
    let mut other = Position::from(Generator::new().generate(1).unwrap());
    let before = other.clone();
    other.apply(&Explainer::new().open_steps(&small())[0]);
    assert_eq!(other, before);
}

#[test]
fn entries_come_back_from_json_and_a_bad_line_does_not_stop_the_rest() {
    let mut position = small();
    position.set(1, 2, Some(2)).unwrap();
    let text = ninefold::write(&position, "json".parse().unwrap()).unwrap() + "1.3..4..2..3.3.7\n" + SMALL;
    let read: Vec<_> = ninefold::read(text.as_bytes()).collect();
    assert_eq!((read[0].as_ref().unwrap().to_string(), read.len()), (position.to_string(), 3));
    assert!(read[1].as_ref().unwrap_err().to_string().contains("line 2"));
    assert_eq!(read[2].as_ref().unwrap().puzzle(), small().puzzle());
}
