//! The stored form of settings and counts: `name=value`, separated by spaces.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairs(Vec<(String, String)>);

impl Pairs {
    pub fn read(text: &str) -> Option<Self> {
        let pair = |word: &str| word.split_once('=').map(|(name, value)| (name.into(), value.into()));
        text.split_terminator(' ').map(pair).collect::<Option<_>>().map(Self)
    }

    pub fn write(&self) -> String {
        self.0.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    /// The value as a number, or 0.
    pub fn count(&self, name: &str) -> usize {
        self.get(name).and_then(|value| value.parse().ok()).unwrap_or(0)
    }

    /// Neither part may hold a space, nor the name an equals sign.
    pub fn set(&mut self, name: &str, value: &str) {
        self.remove(name);
        self.0.push((name.into(), value.into()));
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|pair| pair.0 != name);
    }

    /// Takes the pairs that it lacks, and the higher of two counts.
    pub fn merge(&mut self, other: &Self) {
        for (name, value) in &other.0 {
            if self.get(name).is_none() || other.count(name) > self.count(name) {
                self.set(name, value);
            }
        }
    }
}
