//! The worker threads, with a problem whose answer is its map.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use gridinput::{Alphabet, Format, Mode, ReadResult, Reader, Symbol};
use gridsearch::Grid;

use super::answer_all;
use crate::{Cases, Input, Solution, WithoutKit};

/// Both ends of the pipeline, keeping count of the bytes between them.
static GAUGE: Gauge = Gauge { read: AtomicUsize::new(0), written: AtomicUsize::new(0) };

/// It panics on a map with six columns, and fails half-way through one with seven.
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
        side: 10,
        most_cells: 3_000_000,
    };

    fn parse(input: &mut Reader) -> ReadResult<Option<Grid>> {
        let Some(size) = input.size_or_zeros()? else { return Ok(None) };
        let (map, [_ant]) = input.map(size)?;
        Ok(Some(map))
    }

    fn answer(&mut self, map: &Grid, number: u64, out: &mut Vec<u8>) -> io::Result<()> {
        out.extend_from_slice(map.text());
        match map.size().cols() {
            6 => panic!("six"),
            7 => return Err(io::Error::other("seven")),
            // One worker waits until the others have read as far ahead as the sink lets them.
            60 if number == 20_001 && GAUGE.read.load(Ordering::SeqCst) > 0 => {
                while GAUGE.read.load(Ordering::SeqCst) < 20_001 * ROW.len() + (1 << 18) {
                    thread::yield_now();
                }
            }
            _ => {}
        }
        Ok(())
    }
}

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

/// Cases of very different sizes, so that batches finish out of order, and their echoes.
fn cases(count: usize) -> (String, String) {
    let mut input = String::new();
    let mut echoes = String::new();
    for index in 0..count {
        let floor = if index % 5000 == 4999 {
            2_100_000
        } else if index % 300 == 7 {
            200_000
        } else {
            8 + index % 90
        };
        let row = format!("A{}\n", ".".repeat(floor));
        input += &format!("1 {}\n{row}", floor + 1);
        echoes += &row;
    }
    (input, echoes)
}

fn run(
    input: impl Read + Send + 'static,
    out: impl Write + Send + 'static,
    cores: usize,
) -> Result<(), String> {
    let input = Input { name: "in".into(), bytes: Box::new(input), is_terminal: false };
    let cases = Cases::new(input, Mode::Lenient, Echo::FORMAT).unwrap();
    let reporter = WithoutKit::new("echo", "");
    let worker = thread::spawn(move || answer_all::<Echo, _>(cases, out, || cores, &reporter));
    // A deadlock must fail the test, not hang it.
    let start = Instant::now();
    while !worker.is_finished() {
        assert!(start.elapsed() < Duration::from_secs(300), "it hangs");
        thread::sleep(Duration::from_millis(5));
    }
    let result = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    result.map_err(|error| format!("{:#}", anyhow::Error::new(error)))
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
            let input = [&input, ending, &input].concat();
            let out = SharedOutput::default();
            assert_eq!(run(io::Cursor::new(input), out.clone(), cores), outcome);
            assert!(*out.0.lock().unwrap() == echoes.as_bytes(), "{ending:?} on {cores} cores");
        }
    }
}

#[test]
#[should_panic = "six"]
fn a_panic_in_one_worker_reaches_the_caller() {
    let (input, _) = cases(12_000);
    let input = [&input, "1 6\nA.....\n", &input].concat();
    let _ = run(io::Cursor::new(input), io::sink(), 4);
}

/// The first batch is full, so the second worker is already waiting for input when the write fails.
#[test]
fn a_failed_write_does_not_wait_for_an_idle_input() {
    static IS_WAITING: AtomicBool = AtomicBool::new(false);
    struct Idle;
    impl Read for Idle {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            IS_WAITING.store(true, Ordering::SeqCst);
            loop {
                thread::park();
            }
        }
    }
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
    let input = io::Cursor::new(format!("1 50001\nA{}\n", ".".repeat(50_000))).chain(Idle);
    assert_eq!(run(input, SlowAndFull, 2), Err("cannot write to standard output: full".to_owned()));
}

struct Gauge {
    read: AtomicUsize,
    written: AtomicUsize,
}

const ROW: &[u8] = b"1 60\nA...........................................................\n";

impl Read for &Gauge {
    /// An input without end.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.read.fetch_add(buffer.len(), Ordering::SeqCst);
        for (byte, offset) in buffer.iter_mut().zip(start..) {
            *byte = ROW[offset % ROW.len()];
        }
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
    assert_eq!(run(&GAUGE, &GAUGE, 64), Err("cannot write to standard output: full".to_owned()));
}
