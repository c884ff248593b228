fn main() -> std::process::ExitCode {
    recursee::main()
}
