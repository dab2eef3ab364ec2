fn main() -> std::process::ExitCode {
    clockwork_tui::main()
}
