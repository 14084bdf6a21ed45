//! The `straycat` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    straycat::main()
}
