//! The `popmove` program.

fn main() -> std::process::ExitCode {
    popmove::cli::main()
}
