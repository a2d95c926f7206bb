//! The `sharkls` command.

fn main() -> std::process::ExitCode {
    sharkls::run_command_line()
}
