//! Help, the version, completions and wrong usage.

use crate::common::Home;
use crate::straycat;

const COMMANDS: [&str; 11] =
    ["play", "run", "check", "solve", "sim", "replay", "new", "copy", "scores", "list", "completions"];

#[test]
fn help_lists_every_command_and_each_has_its_own() {
    let home = Home::new();
    straycat(&home, "--help").ok().says(&COMMANDS);
    for command in COMMANDS {
        straycat(&home, &format!("{command} --help")).ok().says(&[&format!("straycat {command}")]);
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(
        straycat(&Home::new(), "--version").ok().out.trim(),
        concat!("straycat ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn completions_know_the_commands_in_each_shell() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        straycat(&Home::new(), &format!("completions {shell}")).ok().says(&COMMANDS);
    }
}

#[test]
fn wrong_usage_has_status_two_and_prints_only_to_standard_error() {
    for line in [
        "dance",
        "run --colour",
        "run --seed -1",
        "run --seed 18446744073709551616",
        "run --level 0",
        "run --save",
        "run --load",
        "sim --games 0",
        "sim --threads 0",
        "new castle keep",
        "new mod",
        "replay",
        "completions teletype",
    ] {
        let output = straycat(&Home::new(), line);
        assert_eq!((output.code, output.out.as_str()), (2, ""), "{line}");
        assert!(!output.err.is_empty(), "{line}");
    }
}
