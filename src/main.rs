//! The `straycat` command.

fn main() -> std::process::ExitCode {
    straycat::main()
}
