//! The worker threads, with a problem whose answer is its map.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{panic, thread};

use gridinput::{Alphabet, Format, Mode, ReadResult, Reader, Symbol};
use gridsearch::Grid;

use super::answer_all;
use super::batch::{HUGE_MAP_CELLS, LARGE_MAP_BYTES};
use crate::{Cases, Input, Solution, WithoutKit};

const FULL_OUTPUT_ERROR: &str = "cannot write to standard output: full";

/// [`Echo`] panics on a map with this many columns.
const PANICKING_COLS: usize = 6;
/// [`Echo`] returns an error for a map with this many columns, after it has appended the answer.
const FAILING_COLS: usize = 7;

/// The number of the case that follows the [`UnevenCases`].
const NEXT_CASE: usize = UnevenCases::COUNT + 1;
/// The line of that case's header. Each case before it has two lines.
const NEXT_HEADER_LINE: usize = 2 * UnevenCases::COUNT + 1;

#[test]
fn answers_come_in_order() {
    assert_answers_end_at("0 0\n", &Ok(()));
}

#[test]
fn answers_come_before_a_refusal() {
    let row_line = NEXT_HEADER_LINE + 1;
    let cause = "\"?\" is not a cell; the cells are . # A";
    let error = format!("in:{row_line}:2: map {NEXT_CASE}: {cause}");
    assert_answers_end_at("1 2\nA?\n", &Err(error));
}

#[test]
fn answers_come_before_a_case_that_fails() {
    let error = format!("in:{NEXT_HEADER_LINE}:1: map {NEXT_CASE}: the solver fails");
    assert_answers_end_at(&case_of_one_row(FAILING_COLS), &Err(error));
}

/// Puts `ending` in the middle of many cases. Asserts that exactly the cases before it are
/// answered, in order, and that the run has the `expected` result.
#[track_caller]
fn assert_answers_end_at(ending: &str, expected: &Result<(), String>) {
    let cases = UnevenCases::new();
    for cores in [1, 2, 64] {
        let output = SharedOutput::default();

        let result = run::<Echo>(cases.twice_around(ending), output.clone(), cores);

        assert_eq!(&result, expected, "on {cores} cores");
        // `assert_eq` would print many megabytes.
        let is_echoed = *output.0.lock().unwrap() == cases.answers.as_bytes();
        assert!(is_echoed, "the answers differ on {cores} cores");
    }
}

#[test]
#[should_panic = "the solver panics"]
fn a_panic_in_one_worker_reaches_the_caller() {
    let input = UnevenCases::new().twice_around(&case_of_one_row(PANICKING_COLS));
    let _ = run::<Echo>(input, io::sink(), 4);
}

/// One large map fills the first batch, which starts the workers. One of them answers that map, and
/// its write fails while the other is blocked on the input.
#[test]
fn a_failed_write_does_not_wait_for_an_idle_input() {
    static IS_WAITING: AtomicBool = AtomicBool::new(false);

    /// An input that never gives a byte.
    struct Idle;
    impl Read for Idle {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            IS_WAITING.store(true, Ordering::SeqCst);
            loop {
                thread::park();
            }
        }
    }

    /// An output that fails once a worker waits for input.
    struct SlowAndFull;
    impl Write for SlowAndFull {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            while !IS_WAITING.load(Ordering::SeqCst) {
                thread::yield_now();
            }
            Err(io::Error::other("full"))
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let large_case = case_of_one_row(LARGE_MAP_BYTES);
    let input = io::Cursor::new(large_case).chain(Idle);

    let result = run::<Echo>(input, SlowAndFull, 2);

    assert_eq!(result, Err(FULL_OUTPUT_ERROR.to_owned()));
}

#[test]
fn reading_keeps_close_to_writing_and_stops_with_it() {
    // This is about a third of the input that is answered before the output is full.
    const MAX_BYTES_IN_FLIGHT: usize = 4 << 20;

    let result = run::<StallingEcho>(EndlessInput, FillingOutput::default(), 64);

    assert_eq!(result, Err(FULL_OUTPUT_ERROR.to_owned()));
    let peak = PEAK_BYTES_IN_FLIGHT.load(Ordering::SeqCst);
    assert!(peak < MAX_BYTES_IN_FLIGHT, "the input was read {peak} bytes ahead of the answers");
}

/// A header and its map, which is the [`row`] of this length.
fn case_of_one_row(cols: usize) -> String {
    format!("1 {cols}\n{}", row(cols))
}

/// A line of the marker and then floor.
fn row(cols: usize) -> String {
    format!("A{}\n", ".".repeat(cols - 1))
}

/// Answers `input` as if the machine had this many `cores`. An error is returned as its message.
fn run<S: Solution<Error = io::Error>>(
    input: impl Read + Send + 'static,
    output: impl Write + Send + 'static,
    cores: usize,
) -> Result<(), String> {
    let input = Input { name: "in".into(), bytes: Box::new(input), is_terminal: false };
    let cases = Cases::new(input, Mode::Lenient, S::FORMAT).unwrap();
    let reporter = WithoutKit::new("echo", "Prints each map.");
    let pipeline = thread::spawn(move || answer_all::<S, _>(cases, output, || cores, &reporter));
    // A deadlock must fail the test, not hang it.
    let start = Instant::now();
    while !pipeline.is_finished() {
        assert!(start.elapsed() < Duration::from_secs(300), "it hangs");
        thread::sleep(Duration::from_millis(5));
    }
    let result = pipeline.join().unwrap_or_else(|payload| panic::resume_unwind(payload));
    result.map_err(|error| format!("{:#}", anyhow::Error::new(error)))
}

/// Answers a map with itself, unless it has [`PANICKING_COLS`] or [`FAILING_COLS`].
#[derive(Default)]
struct Echo;

impl Solution for Echo {
    type Case = Grid;
    type Error = io::Error;
    const FORMAT: &Format = &Format {
        noun: "map",
        alphabet: &Alphabet {
            floor: b'.',
            obstacles: &[Symbol { byte: b'#', name: "wall" }],
            markers: &[Symbol { byte: b'A', name: "ant" }],
            aliases: &[],
        },
        // Only a strict reader enforces this, and the pipeline's is lenient.
        side: 10,
        most_cells: 2 * HUGE_MAP_CELLS,
    };

    fn parse(input: &mut Reader) -> ReadResult<Option<Grid>> {
        let Some(size) = input.size_or_zeros()? else { return Ok(None) };
        let (map, [_ant]) = input.map(size)?;
        Ok(Some(map))
    }

    fn answer(&mut self, map: &Grid, _: u64, out: &mut Vec<u8>) -> io::Result<()> {
        out.extend_from_slice(map.text());
        match map.size().cols() {
            PANICKING_COLS => panic!("the solver panics"),
            FAILING_COLS => Err(io::Error::other("the solver fails")),
            _ => Ok(()),
        }
    }
}

/// Cases of very different sizes, so that batches finish out of order.
struct UnevenCases {
    input: String,
    /// What [`Echo`] prints for them.
    answers: String,
}

impl UnevenCases {
    const COUNT: usize = 12_000;
    /// Every map is wider than those on which [`Echo`] panics or fails.
    const MIN_COLS: usize = FAILING_COLS + 1;

    fn new() -> Self {
        let mut input = String::new();
        let mut answers = String::new();
        for index in 0..Self::COUNT {
            let is_huge = index % 5000 == 4999;
            let is_large = index % 300 == 7;
            let cols = if is_huge {
                HUGE_MAP_CELLS + 1
            } else if is_large {
                6 * LARGE_MAP_BYTES
            } else {
                Self::MIN_COLS + index % 90
            };
            input += &case_of_one_row(cols);
            answers += &row(cols);
        }
        Self { input, answers }
    }

    /// An input of the cases, then `middle`, and then the cases again.
    fn twice_around(&self, middle: &str) -> io::Cursor<String> {
        io::Cursor::new([&self.input, middle, &self.input].concat())
    }
}

/// An output that a test can still read after it has given a clone to the pipeline.
#[derive(Clone, Default)]
struct SharedOutput(Arc<Mutex<Vec<u8>>>);

impl Write for SharedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The case that [`EndlessInput`] repeats.
const REPEATED_CASE: &[u8] =
    b"1 60\nA...........................................................\n";
/// The length of its answer, which is 60 cells and a line feed.
const ANSWER_BYTES: usize = 61;

/// How much of [`EndlessInput`] has been read. It is static because the pipeline itself makes each
/// [`StallingEcho`], so only one test may use these types.
static BYTES_READ: AtomicUsize = AtomicUsize::new(0);

/// The most bytes of [`EndlessInput`] that were read but not answered, at any write.
static PEAK_BYTES_IN_FLIGHT: AtomicUsize = AtomicUsize::new(0);

struct EndlessInput;

impl Read for EndlessInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = BYTES_READ.fetch_add(buffer.len(), Ordering::SeqCst);
        for (byte, offset) in buffer.iter_mut().zip(start..) {
            *byte = REPEATED_CASE[offset % REPEATED_CASE.len()];
        }
        Ok(buffer.len())
    }
}

/// As [`Echo`], but one worker stalls until the others have read well ahead of it.
#[derive(Default)]
struct StallingEcho;

impl Solution for StallingEcho {
    type Case = Grid;
    type Error = io::Error;
    const FORMAT: &Format = Echo::FORMAT;

    fn parse(input: &mut Reader) -> ReadResult<Option<Grid>> {
        Echo::parse(input)
    }

    fn answer(&mut self, map: &Grid, number: u64, out: &mut Vec<u8>) -> io::Result<()> {
        /// This is several batches into the input, so the workers have been started.
        const STALLED_CASE: usize = 20_001;
        /// About two batches of input. The sink must be able to store their answers, or the other
        /// workers would stop before they had read so far.
        const LEAD_BYTES: usize = 1 << 18;
        if number == STALLED_CASE as u64 {
            let resume_at = STALLED_CASE * REPEATED_CASE.len() + LEAD_BYTES;
            while BYTES_READ.load(Ordering::SeqCst) < resume_at {
                thread::yield_now();
            }
        }
        Echo.answer(map, number, out)
    }
}

/// An output that fills up. It records [`PEAK_BYTES_IN_FLIGHT`].
#[derive(Default)]
struct FillingOutput {
    bytes_written: usize,
}

impl Write for FillingOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const MAX_ANSWERS: usize = 200_000;
        let answers = self.bytes_written / ANSWER_BYTES;
        let bytes_in_flight = BYTES_READ.load(Ordering::SeqCst) - answers * REPEATED_CASE.len();
        PEAK_BYTES_IN_FLIGHT.fetch_max(bytes_in_flight, Ordering::SeqCst);
        if answers > MAX_ANSWERS {
            return Err(io::Error::other("full"));
        }
        self.bytes_written += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
