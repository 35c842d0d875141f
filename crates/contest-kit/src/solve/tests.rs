//! The threads against one thread, with a solver that echoes each map.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::answer_all;
use crate::input::Input;
use crate::read::Reader;
use crate::toy::TERMINATED;
use crate::{Case, Refusal};

/// Refuses a map of seven columns.
fn echo((): &mut (), case: &Case, _number: u64, out: &mut Vec<u8>) -> Result<(), Refusal> {
    if case.grid().size().cols() == 7 {
        return Err(Refusal("seven".to_owned()));
    }
    out.extend_from_slice(case.grid().text());
    Ok(())
}

/// Cases of very different sizes, so that batches finish out of order, and their echoes.
fn cases(count: usize) -> (String, String) {
    let row = |index: usize| {
        let floor = if index % 5000 == 4999 {
            2_100_000
        } else if index % 300 == 7 {
            200_000
        } else {
            8 + index % 90
        };
        format!("A{}\n", ".".repeat(floor))
    };
    let case = |row: String| (format!("1 {}\n{row}", row.len() - 1), row);
    (0..count).map(row).map(case).unzip()
}

fn run(input: impl Read + Send, out: impl Write + Send, cores: usize) -> Result<(), String> {
    let mut reader = Reader::new(Input::new("in", input), &TERMINATED);
    answer_all(&mut reader, echo, out, || cores).map_err(|error| format!("{error:#}"))
}

#[test]
fn answers_come_in_order_and_before_a_failure() {
    let (input, echoes) = cases(12_000);
    for (ending, outcome) in [
        ("0 0\n", Ok(())),
        (
            "1 2\nA?\n",
            Err("in:24002:2: map 12001: \"?\" is not a cell; the cells are . # A".to_owned()),
        ),
        ("1 7\nA......\n", Err("in:24001:1: map 12001: seven".to_owned())),
    ] {
        for cores in [1, 2, 64] {
            let mut out = Vec::new();
            assert_eq!(run([&input, ending, &input].concat().as_bytes(), &mut out, cores), outcome);
            assert!(out == echoes.as_bytes(), "{ending:?} on {cores} cores");
        }
    }
}

/// Both ends of the pipeline, keeping count of the bytes between them.
#[derive(Default)]
struct Gauge {
    read: AtomicUsize,
    written: AtomicUsize,
}

const ROW: &[u8] = b"1 60\nA...........................................................\n";

impl Read for &Gauge {
    /// An input without end.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.read.fetch_add(buffer.len(), Ordering::SeqCst);
        buffer.iter_mut().zip(start..).for_each(|(byte, at)| *byte = ROW[at % ROW.len()]);
        Ok(buffer.len())
    }
}

impl Write for &Gauge {
    /// An output that fills up.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let cases = self.written.fetch_add(bytes.len(), Ordering::SeqCst) / 61;
        assert!(
            self.read.load(Ordering::SeqCst) - cases * ROW.len() < 4 << 20,
            "too many bytes in flight"
        );
        if cases > 200_000 { Err(io::Error::other("full")) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn reading_keeps_close_to_writing_and_stops_with_it() {
    let gauge = Gauge::default();
    assert_eq!(run(&gauge, &gauge, 64), Err("cannot write the answers: full".to_owned()));
}
