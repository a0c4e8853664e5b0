//! The `popmove` program.

#[global_allocator]
static ALLOCATOR: popmove::cli::Allocator = popmove::cli::Allocator;

fn main() -> std::process::ExitCode {
    popmove::cli::main()
}
