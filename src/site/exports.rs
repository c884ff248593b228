//! What the WebAssembly module exports. Bytes go both ways through one buffer, so no pointer is
//! ever read here.

#![allow(unsafe_code, reason = "an export's name counts as unsafe")]

use std::cell::RefCell;
use std::time::Duration;

use serde_json::{Value, json};

use super::own::BROWSER_OVERFLOW;
use super::{IS_WHOLE, Request, Site, written};
use crate::os::fs;
use crate::probe::in_a_page::{RUNS, Runs, Stream};
use crate::recording::{Failure, FailureKind, Outcome};
use crate::text::{TextFile, problem};

const STREAMS: [Stream; 4] = [Stream::Records, Stream::Output, Stream::Errors, Stream::Input];

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static SITE: RefCell<Site> = RefCell::default();
}

/// Gives the buffer this length, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// The buffer holds a request, `length` bytes of JSON, and then any bytes that go with it. It is
/// replaced by the answer, whose length this gives.
#[unsafe(no_mangle)]
extern "C" fn ask(length: usize) -> usize {
    let given = BUFFER.take();
    let request = serde_json::from_slice(&given[..length]).unwrap_or_default();
    let answer = answer(Request(&request), &given[length..]).to_string().into_bytes();
    let length = answer.len();
    BUFFER.set(answer);
    length
}

fn answer(request: Request, bytes: &[u8]) -> Value {
    let name = request.text("name");
    match request.text("ask") {
        _ if !IS_WHOLE => return SITE.with_borrow_mut(|site| site.answer(request.0)),
        "forget-runs" => RUNS.set(Runs::default()),
        "forget-files" => fs::remove_where(|_| true),
        "file" => _ = fs::write(name, bytes),
        "heard" => RUNS.with_borrow_mut(|runs| runs.take(STREAMS[request.number("stream")], bytes)),
        "ended" => RUNS.with_borrow_mut(|runs| runs.end(outcome(request))),
        "time" => {
            let time = Duration::from_millis(request.number("milliseconds") as u64);
            let (must_stop, calls) = RUNS.with_borrow_mut(|runs| runs.pass(time));
            return json!({"value": {"mustStop": must_stop, "calls": calls}});
        }
        "decode" => {
            let file = TextFile::of(bytes).ok_or_else(|| problem!("program-not-text", file = name));
            return written(
                file.map(|file| json!({"text": file.text, "note": file.saved_as.guess_note()})),
            );
        }
        _ => return answer_or_order(request),
    }
    json!({"value": null})
}

fn answer_or_order(request: Request) -> Value {
    // Other requests come while a run is being made.
    let is_running = RUNS.with_borrow(|runs| runs.order().is_some());
    let answer = SITE.with_borrow_mut(|site| site.answer(request.0));
    RUNS.with_borrow(|runs| {
        runs.order().filter(|_| !is_running).map_or(answer, |order| json!({"order": order}))
    })
}

fn outcome(request: Request) -> Option<Outcome> {
    match request.0["status"].as_i64() {
        Some(status) => Some(Outcome::Exited(status as i32)),
        None if request.is("hasOverflowed") => Some(Outcome::Failed(Failure {
            kind: FailureKind::Overflow,
            line: 0,
            error: BROWSER_OVERFLOW.into(),
        })),
        None => None,
    }
}
