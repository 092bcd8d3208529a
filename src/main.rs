fn main() -> std::process::ExitCode {
    quadrille::run_command_line()
}
