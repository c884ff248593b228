/// With Linux's usual 64 KB, a quick writer and its reader spend most of their time waking each other.
#[cfg(target_os = "linux")]
pub fn widen_output_pipe() {
    use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};
    const BYTES: usize = 256 * 1024;
    let output = std::io::stdout();
    if fcntl_getpipe_size(&output).is_ok_and(|bytes| bytes < BYTES) {
        let _ = fcntl_setpipe_size(&output, BYTES);
    }
}

#[cfg(not(target_os = "linux"))]
pub fn widen_output_pipe() {}
