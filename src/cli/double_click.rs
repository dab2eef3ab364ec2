//! On Windows, a double click on the program opens the local page.

/// Explorer gives a program a console of its own, which no shell shares.
#[cfg(windows)]
pub(super) fn started_it() -> bool {
    use std::io::IsTerminal;
    let mut processes = [0; 2];
    // SAFETY: the length that is given is the array's own.
    let count = unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    count == 1 && std::env::args_os().len() == 1 && std::io::stdin().is_terminal()
}

#[cfg(not(windows))]
pub(super) fn started_it() -> bool {
    false
}

/// The console closes with the program, and an error would go with it.
pub(crate) fn keep_console_open() {
    eprintln!("\nPress Enter to close this window.");
    drop(std::io::stdin().read_line(&mut String::new()));
}
