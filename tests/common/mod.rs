//! A home folder of a test's own, and the real binary run in it.
#![allow(dead_code, reason = "each test binary uses its own part of this")]

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Index;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_straycat");

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// For a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// Every file under a folder, with its contents.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path));
        } else {
            found.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    found
}

/// An empty home folder, which is also the folder that commands run in.
pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Output {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self
    }

    /// Asserts exit status 1, and that standard error holds each of `parts`.
    #[track_caller]
    pub fn fails_with(self, parts: &[&str]) -> Self {
        assert_eq!(self.code, 1, "{}{}", self.out, self.err);
        for part in parts {
            assert!(self.err.contains(part), "no {part:?} in:\n{}", self.err);
        }
        self
    }

    /// Asserts that standard output holds each of `parts`.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(self.out.contains(part), "no {part:?} in:\n{}{}", self.out, self.err);
        }
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON:\n{}{}", self.out, self.err))
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env::var_os("STRAYCAT_BINARY").unwrap_or(BINARY.into()));
        command.args(arguments).current_dir(self.0.path()).env("STRAYCAT_HOME", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn straycat(&self, arguments: &[&str]) -> Output {
        self.piped(arguments, "")
    }

    /// The keys of the win that `solve` finds in a yard.
    pub fn winning_keys(&self, arguments: &[&str]) -> String {
        let solved = self.straycat(&[&["solve", "--json"], arguments].concat()).ok().json();
        let key = |word: &str| if word == "wait" { ".".into() } else { word[..1].to_lowercase() };
        solved["moves"].as_str().unwrap().split(' ').map(key).collect()
    }

    pub fn piped(&self, arguments: &[&str], input: &str) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        // The game may be over, and the pipe closed, before all of the input is written.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Output {
            code: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// `straycat run ARGUMENTS --json`, which must work.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> Played {
        Played(self.straycat(&[&["run", "--json"], arguments].concat()).ok().json())
    }
}

/// A level file. `rows` is the map with `/` between its rows, and `more` is further YAML.
pub fn level(game: &str, rows: &str, more: &str) -> String {
    let map: String = rows.split('/').map(|row| format!("  {}\n", row.trim())).collect();
    format!("game: {game}\nmap: |\n{map}{more}\n")
}

/// Plays moves on a drawn level.
#[track_caller]
pub fn play(game: &str, rows: &str, more: &str, moves: &str) -> Played {
    Home::new().write("level.yaml", level(game, rows, more)).run(&["level.yaml", "--moves", moves])
}

/// What `run --json` printed.
#[derive(Debug, PartialEq)]
pub struct Played(pub Value);

impl Played {
    /// The board, with ` / ` between its rows.
    pub fn board(&self) -> String {
        self.0["board"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row.as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" / ")
    }

    pub fn all(&self, kind: &str) -> Vec<&Value> {
        self.0["entities"].as_array().unwrap().iter().filter(|entity| entity["kind"] == kind).collect()
    }

    /// A field of the first entity of a kind.
    #[track_caller]
    pub fn field(&self, kind: &str, name: &str) -> &Value {
        &self.all(kind)[0]["fields"][name]
    }

    /// All the messages, a line each.
    pub fn said(&self) -> String {
        self.0["messages"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| line.as_str().unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Everything but the messages, which a loaded game does not repeat.
    pub fn state(&self) -> Value {
        let mut state = self.0.clone();
        state.as_object_mut().unwrap().shift_remove("messages");
        state
    }
}

impl Index<&str> for Played {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        &self.0[key]
    }
}
