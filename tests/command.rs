//! The `ninefold` command, from outside.
#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const SMALL: &str = "1.3..4..2..3.3.1";
const SOLVED: &str = "426571398 857293146 139468275 971385624 543726819 682149753 794632581 265814937 318957462";

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn feed(child: &mut Child, input: String) {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
}

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = start(arguments);
    feed(&mut child, input.into());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn check_names_each_broken_house() {
    let (status, output, _) = run("check", &format!("{SOLVED}\n{SMALL}\n11..............\n"));
    assert_eq!((status, output.as_str()), (1, "solved\nincomplete\nconflict r1 b1\n"));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let (status, output, errors) = run("solve", &format!("{SMALL}\n1.3..4..2..3.3.7\n11..............\n"));
    assert_eq!((status, output.as_str()), (2, "unique 1234341221434321\nerror\nnone\n"));
    assert!(errors.contains("line 2") && errors.contains("row 4, column 4"), "{errors}");
}

#[test]
fn a_solution_keeps_the_symbols_of_its_puzzle() {
    assert_eq!(run("solve --symbols WORD", "W.R.\n.D..\nO..R\n.R.W\n").1, "unique WORDRDWOOWDRDROW\n");
}

#[test]
fn what_is_generated_repeats_and_rates_as_asked() {
    let puzzles = run("generate --grade hard --count 3 --seed 9", "").1;
    assert_eq!(run("generate --grade hard --count 3 --seed 9", "").1, puzzles);
    assert_eq!(run("rate", &puzzles).1.lines().filter(|line| line.starts_with("hard ")).count(), 3);
}

#[test]
fn explain_and_steps_print_json() {
    let path: serde_json::Value = serde_json::from_str(&run("explain --json", SMALL).1).unwrap();
    assert_eq!((path["verdict"].as_str(), path["steps"].as_array().unwrap().len()), (Some("unique"), 9));
    let open: serde_json::Value = serde_json::from_str(&run("steps --json", SMALL).1).unwrap();
    assert!(open["steps"].as_array().unwrap().iter().any(|step| step["place"] == path["steps"][0]["place"]));
}

#[test]
fn many_answers_keep_their_order() {
    let output = run("check", &format!("{SMALL}\n{}\n", SOLVED.replace(' ', "")).repeat(5000)).1;
    assert!(output == "incomplete\nsolved\n".repeat(5000));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start("solve");
    feed(&mut child, format!("{SMALL}\n").repeat(200_000));
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_missing_file_is_named_and_completions_print() {
    let (status, _, errors) = run("solve no-such-file.txt", "");
    assert!(status == 2 && errors.contains("no-such-file.txt"));
    assert!(run("completions bash", "").1.contains("--technique"));
}

#[test]
fn check_names_a_digit_that_its_cell_does_not_allow() {
    let (status, output, _) = run("check", "#p=1234341221434321&l=CPPPPPPPPPPPPPPP\n");
    assert_eq!((status, output.as_str()), (1, "conflict r1c1\n"));
}

#[test]
fn a_partial_puzzle_gets_no_verdict_and_no_step() {
    let open = r#"{"puzzle":"1...............","rules":"Corners are odd."}"#;
    let answers = [("solve", "unknown\n"), ("rate", "unknown\n"), ("steps --json", "{\"steps\":[]}\n")];
    for (command, answer) in answers {
        let (status, output, errors) = run(command, open);
        assert!((status, output.as_str()) == (0, answer) && errors.contains("its rules text"), "{output}{errors}");
    }
    let (status, output, errors) = run("solve", r#"{"puzzle":"1...............","variant":"thermo"}"#);
    assert!((status, output.as_str()) == (2, "error\n") && errors.contains("“thermo”"), "{output}{errors}");
}

#[test]
fn convert_names_each_loss_once() {
    let played = format!("{{\"givens\":\"{SMALL}\",\"entries\":\".2..............\"}}\n");
    let (status, output, errors) = run("convert --to line", &played.repeat(3));
    assert_eq!((status, output, errors.matches("your entries").count()), (0, format!("{SMALL}\n").repeat(3), 1));
    let (status, output, errors) = run("convert --to line", "#p=0000000000000000&l=CPPPPPPPPPPPPPPP");
    assert!((status, output) == (0, ".".repeat(16) + "\n") && errors.contains("candidates as clues"), "{errors}");
}

#[test]
fn a_line_is_answered_while_the_pipe_is_still_open() {
    let mut child = start("check");
    writeln!(child.stdin.as_mut().unwrap(), "{}", SOLVED.replace(' ', "")).unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!((answer.as_str(), child.wait().unwrap().code()), ("solved\n", Some(0)));
}

#[test]
fn generate_refuses_flags_that_contradict_each_other() {
    let (status, _, errors) = run("generate --technique unique-rectangle-1 --no-uniqueness", "");
    assert!(status == 2 && errors.contains("--no-uniqueness"), "{errors}");
}

const HARD: &str = "..14...2....9.8.31....1..65.2.5..6...8..7..4...3..6.7.412.9...65..6.2..4.3.1.42..";
const VARIANT: &str = r#"{"givens":"1...............","regions":"AAABACBBCCCBDDDD","diagonals":["d2"],"cages":[{"sum":5,"cells":["r1c2","r1c3"]}]}"#;

const RULED: &str = r#"{"givens":"................","rules":[{"kind":"anti-knight"},{"kind":"thermo","cells":["r1c1","r1c2","r1c3","r1c4"]},{"kind":"thermo","cells":["r2c1","r3c1"],"slow":true}]}"#;

#[test]
fn listed_rules_are_checked_explained_and_written_back() {
    assert_eq!(run("convert --to json", RULED).1.trim(), RULED);
    assert_eq!(run("check", &RULED.replacen("................", "2.....2.........", 1)).1, "conflict x1 x2\n");
    let thermo_only = RULED.replace(r#"{"kind":"anti-knight"},"#, "");
    assert!(run("explain --json", &thermo_only).1.contains(r#""family":"rule","rating":2.0,"premises":["x1"]"#));
    for (fault, words) in
        [(r#""kind":"fog""#, "rule 1: “fog”"), (r#""kind":"thermo","cells":["r1c1"]"#, "has one cell")]
    {
        let (status, _, errors) = run("solve", &RULED.replace(r#""kind":"anti-knight""#, fault));
        assert!(status == 2 && errors.contains(words), "{errors}");
    }
    assert!(run("convert --to sdk", RULED).2.contains("cannot carry"));
    assert_eq!(run("convert --to json", &run("convert --to sudokupad", RULED).1).1.trim(), RULED);
}

/// Each run as a terminal would show it.
fn transcript<'a>(runs: impl IntoIterator<Item = (String, &'a str)>) -> String {
    let mut text = String::new();
    for (arguments, input) in runs {
        let (status, output, errors) = run(&arguments, input);
        text += &format!("$ ninefold {arguments} <<< {input}\n{output}{errors}[{status}]\n\n");
    }
    text
}

#[test]
fn output() {
    let mut runs = Vec::new();
    for input in [SMALL, VARIANT, "11..............", "1.x.", r#"{"givens":"1...............","fog":true}"#] {
        runs.extend(["check", "solve", "rate", "explain", "steps --json"].map(|command| (command.into(), input)));
    }
    runs.extend(["rate", "explain"].map(|command| (command.into(), HARD)));
    runs.push(("explain --json".into(), SMALL));
    for flags in
        ["--grade hard", "--size 6 --variant killer,jigsaw,diagonal", "--size 7", "--technique x-wing --grade easy"]
    {
        runs.push((format!("generate --seed 1 {flags}"), ""));
    }
    insta::assert_snapshot!(transcript(runs));
}

#[test]
fn exports() {
    let played = format!(r#"{{"givens":"{HARD}","entries":"9{}","title":"A & “B”"}}"#, ".".repeat(80));
    let formats = "line grid pencil-marks sdk ss opensudoku csv json svg sudokupad sudokuwiki".split(' ');
    let runs = formats.flat_map(|format| [&played, VARIANT].map(|input| (format!("convert --to {format}"), input)));
    insta::assert_snapshot!(transcript(runs));
}

#[test]
fn steps_are_told_in_the_language_asked_for() {
    let [english, russian] = ["explain --json", "explain --json --lang ru"].map(|arguments| run(arguments, SMALL).1);
    assert!(russian.contains("стоит") && !english.contains("стоит"), "{russian}");
    assert_eq!(russian.split("\"text\"").next(), english.split("\"text\"").next());
    let (status, _, errors) = run("explain --lang xx", SMALL);
    assert!(status == 2 && errors.contains("pt-BR"), "{errors}");
}

#[test]
fn scan_names_each_file_that_it_cannot_read_and_why() {
    let (status, output, errors) = run("scan static/root/icon-192.png Cargo.toml", "");
    assert_eq!((status, output.as_str()), (2, "error\nerror\n"));
    assert!(
        errors.contains("icon-192.png: no puzzle was found") && errors.contains("Cargo.toml: it is no JPEG"),
        "{errors}"
    );
}
