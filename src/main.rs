//! The `ninefold` program. All of its work is done by the library's `run`.

fn main() -> std::process::ExitCode {
    ninefold::run()
}
