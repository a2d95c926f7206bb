#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sharkls::invariants::check_hosts(bytes));
