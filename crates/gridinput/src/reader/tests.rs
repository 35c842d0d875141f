//! The reader's rules, and its fast paths against the same input given one byte at a time.
//!
//! The examples come first, then the properties with their generators, and last the way in which
//! both read an input. A *title* is any text above the first number.

use std::io::{self, Read};

use gridsearch::Size;
use gridtest::Rng;

use crate::{Alphabet, Encoding, Format, Mode, ReadResult, Reader, Symbol, Text};
use Grammar::{Counted, Terminated};

const FORMAT: Format = Format {
    noun: "map",
    alphabet: &Alphabet {
        floor: b'.',
        obstacles: &[Symbol { byte: b'#', name: "wall" }],
        markers: &[Symbol { byte: b'A', name: "ant" }],
        aliases: &[('_', b'.')],
    },
    side: 10,
    most_cells: 3_000_000,
};

#[test]
fn an_input_without_a_header_is_refused() {
    assert_refuses(Terminated, "", "1:1: the input is empty");
    assert_refuses(Terminated, "hello\n", "1:1: no header: no line starts with a number");
}

#[test]
fn a_map_in_the_title_is_refused_where_it_starts() {
    let cause = "a map starts here, but its header is missing or does not start a line";
    assert_refuses(Terminated, "####\n#.?#\n#..#\n1 1 A", &format!("3:1: {cause}"));
    assert_refuses(Terminated, "Title\n####\nAAAA\n1 1 A", &format!("2:1: {cause}"));
    assert_refuses(Terminated, "Input:1 1 A\n1 1\nA", &format!("1:1: {cause}"));
}

#[test]
fn a_header_must_be_two_numbers() {
    assert_refuses(Terminated, "2", "1:2: map 1: the input ends before the number of columns");
    assert_refuses(
        Terminated,
        "1 2A.",
        "1:3: map 1: expected the number of columns, found \"2A.\"",
    );
    assert_refuses(
        Terminated,
        "1 2² A.",
        "1:3: map 1: expected the number of columns, found \"2²\"",
    );
    assert_refuses(Terminated, "1.5 2", "1:1: map 1: expected the number of rows, found \"1.5\"");
}

#[test]
fn a_size_must_be_within_the_limits() {
    let too_small = "1:1: map 1: the numbers of rows and columns must be at least 1";
    let too_large = "1:1: map 1: this size is over the limit of 3000000 cells";
    assert_refuses(Terminated, "1 0", too_small);
    assert_refuses(Terminated, "1 3000001", too_large);
    assert_refuses(Terminated, "4294967296 4294967296", too_large);
}

#[test]
fn the_rows_must_match_the_header() {
    assert_refuses(
        Terminated,
        "2 2\r\nA.\r\n",
        "3:1: map 1: the map ends after 1 row, but the header says 2",
    );
    assert_refuses(
        Terminated,
        "1 4\nA.\n..\n",
        "2:1: map 1: this row has 2 cells, but the header says 4",
    );
    assert_refuses(
        Terminated,
        "2 2\nA...\n",
        "2:1: map 1: this row has 4 cells, but the header says 2",
    );
    assert_refuses(
        Terminated,
        "1 2 A .",
        "1:5: map 1: this row has 1 cell, but the header says 2 \
         (a row with separators between its cells needs a line of its own)",
    );
    assert_refuses(
        Terminated,
        "1 1\nA\n.\n",
        "3:1: map 2: expected the number of rows, found \".\"; \
         does map 1 have more rows than its header says?",
    );
}

#[test]
fn a_character_that_is_not_a_cell_is_quoted_safely() {
    assert_refuses(
        Terminated,
        "1 2\n\u{3000}A墙",
        "2:3: map 1: \"墙\" (U+5899) is not a cell; the cells are . # A",
    );
    assert_refuses(
        Terminated,
        "1 2\nA\u{1b}",
        "2:2: map 1: \"\\u{1b}\" is not a cell; the cells are . # A",
    );
}

#[test]
fn a_second_marker_is_refused_with_the_place_of_the_first() {
    assert_refuses(
        Terminated,
        "1 2\nAa",
        "2:2: map 1: a second ant (A); the first is on line 2, column 1",
    );
}

#[test]
fn an_invalid_byte_is_refused_at_its_place() {
    assert_refuses(
        Terminated,
        b"1 2\nA\xe9",
        "2:2: map 1: this is not UTF-8 text; save the file as UTF-8",
    );
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let gbk_comma: &[u8] = b"1\xa3\xac1\nA";
    let gbk_digits = b"\xa3\xb1 \xa3\xb1\nA\n1 1\nA";
    let gbk_cell = b"1 1\n\xa3\xc1";
    let unmarked_utf16_le = b"1\0 \x001\0";
    let unmarked_utf16_be = b"\x001\0 \x001";
    for input in [gbk_comma, gbk_digits, gbk_cell, unmarked_utf16_le, unmarked_utf16_be] {
        let refusal = read(Terminated, input).refusal.unwrap();
        assert!(refusal.contains("as UTF-8"), "{input:?}: {refusal}");
    }
}

#[test]
fn a_count_must_match_the_cases() {
    assert_refuses(
        Counted,
        "1 2\nA.",
        "2:1: map 1: expected the number of columns, found \"A.\"; is the number of maps missing?",
    );
    assert_refuses(Counted, "2\n1 1\nA\n", "4:1: the input ends after 1 map, but the count says 2");
    assert_refuses(Counted, "1 1 2 A. 1 1 A", "1:10: another map follows, but the count says 1");
    assert_refuses(
        Counted,
        "1 1 2 A. .. 0 0",
        "1:10: map 1: another row follows, but the header says 1 row",
    );
    assert_refuses(Counted, "0\n1 1\nA", "2:1: another map follows, but the count says 0");
    assert_refuses(
        Counted,
        "1\n0 0\n",
        "2:1: map 1: the numbers of rows and columns must be at least 1",
    );
}

#[test]
fn text_above_the_cases_gets_one_warning() {
    let warning = "in:1:1: warning: skipped the text above the first number";
    let gbk_title = b"\xd1\xf9\xc0\xfd 1\n\nInput\n01 01 A";
    assert_reads_one_ant(Terminated, gbk_title, &[warning]);
    assert_reads_one_ant(Terminated, "########\n# Sample #\n. . . .\n1 1 A", &[warning]);
    assert_reads_one_ant(Terminated, "１．样例\n① 输入\n……\n１　１\nＡ", &[warning]);
}

#[test]
fn blank_lines_above_the_cases_get_no_warning() {
    assert_reads_one_ant(Terminated, "\u{200b}\n\u{feff}１，１、ａ", &[]);
    assert_reads_one_ant(Terminated, " \n,\n1 1 A", &[]);
}

#[test]
fn text_below_the_cases_gets_one_warning() {
    let warning = "in:4:1: warning: ignored the text after the end of the input";
    assert_reads_one_ant(Terminated, "1 1\nA\n0 0\n1 1\nA\n", &[warning]);
    assert_reads_one_ant(Counted, "1\n1 1\nA\n0 0\n", &[warning]);
    assert_reads_one_ant(Counted, "1\n1 1\nA\n# the answer is\n17\n", &[warning]);
}

#[test]
fn a_title_has_at_most_4096_characters() {
    // The line feed is a character of the title too.
    let longest = format!("{}\n1 1 A", "x".repeat(4095));
    let too_long = format!("x{longest}");

    assert_eq!(read(Terminated, longest.as_bytes()).maps.len(), 1);
    assert_refuses(
        Terminated,
        too_long,
        "1:1: no header: no line in the first 4096 characters starts with a number",
    );
}

#[test]
fn a_failed_read_is_not_taken_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    for start in ["", "1", "1 2\nA", "1 1\nA\n", "1 1\nA\n0 0\n"] {
        let reading = read(Terminated, start.as_bytes().chain(Broken));
        assert_eq!(reading.refusal.as_deref(), Some("in: broken"), "{start:?}");
    }
}

#[test]
fn the_rest_of_a_character_that_the_caller_began_to_read_is_a_title() {
    let mut text = Text::new("in", "墙\n1 1\nA\n".as_bytes(), Encoding::Utf8);
    let mut first_byte = [0];
    text.read_exact(&mut first_byte).unwrap();
    let mut reading = Reading::default();

    read_into(&mut reading, Terminated, text).unwrap();

    assert_eq!(reading.maps, ["A\n"]);
    assert_eq!(reading.warnings, ["in:1:1: warning: skipped the text above the first number"]);
}

#[test]
fn endless_text_is_refused() {
    assert_refuses_endless("", b'\0');
    assert_refuses_endless("", b'x');
    assert_refuses_endless("1 1 ", b'.');
    assert_refuses_endless("1 1\n", b'x');
    assert_refuses_endless("1 ", b'x');
    assert_refuses_endless("", b'9');
    assert_refuses_endless("1 ", b'9');
}

#[track_caller]
fn assert_refuses(grammar: Grammar, input: impl AsRef<[u8]>, message: &str) {
    let reading = read(grammar, input.as_ref());
    assert_eq!(reading.refusal, Some(format!("in:{message}")));
}

/// Asserts that an input is refused if the byte `filler` follows its `start` for ever.
#[track_caller]
fn assert_refuses_endless(start: &str, filler: u8) {
    let reading = read(Terminated, start.as_bytes().chain(io::repeat(filler)));
    assert!(reading.refusal.is_some());
}

/// Asserts that `input` is accepted as the one map `A`, with exactly these `warnings`.
#[track_caller]
fn assert_reads_one_ant(grammar: Grammar, input: impl AsRef<[u8]>, warnings: &[&str]) {
    let reading = read(grammar, input.as_ref());
    assert_eq!(reading.refusal, None);
    assert_eq!(reading.maps, ["A\n"]);
    assert_eq!(reading.warnings, warnings);
}

/// The fast path examines only whole chunks of this many bytes (`bulk::MASK_BYTES`). With as many
/// spaces after an input, it can take the last map too.
const PADDING: usize = 128;

/// Each property is tried with the seeds from 0 up to this one.
const SEEDS: u64 = 500;

#[test]
fn respacing_and_encoding_change_nothing() {
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let maps = random_maps(&mut rng);
        let expected = Reading {
            maps: maps.iter().map(|rows| rows.join("\n") + "\n").collect(),
            warnings: Vec::new(),
            refusal: None,
        };
        let clean = clean_input(&maps);
        let respaced = respaced_input(&maps, &mut rng);
        let counted = format!("{} {respaced}", maps.len());
        let marked = format!("\u{feff}{respaced}");
        let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let full_width = to_full_width(&respaced);

        assert_eq!(read(Terminated, clean.as_bytes()), expected, "seed {seed}");
        assert_eq!(read(Terminated, respaced.as_bytes()), expected, "seed {seed}");
        assert_eq!(read(Counted, counted.as_bytes()), expected, "seed {seed}");
        assert_eq!(read(Terminated, marked.as_bytes()), expected, "seed {seed}");
        assert_eq!(read(Terminated, utf16.as_slice()), expected, "seed {seed}");
        assert_eq!(read(Terminated, full_width.as_bytes()), expected, "seed {seed}");
        assert_eq!(read(Terminated, Trickle(full_width.as_bytes())), expected, "seed {seed}");
    }
}

#[test]
fn bulk_reading_agrees_with_bytewise_on_damaged_input() {
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let mut input = format!("\n\n\n{}", clean_input(&random_maps(&mut rng))).into_bytes();
        for _ in 0..rng.below(3) {
            damage(&mut input, &mut rng);
        }
        input.extend([b' '; PADDING]);

        let in_bulk = read(Terminated, input.as_slice());
        let bytewise = read(Terminated, Trickle(&input));

        assert_eq!(in_bulk, bytewise, "seed {seed}");
    }
}

#[test]
fn any_bytes_give_cases_or_one_printable_line() {
    for seed in 0..SEEDS {
        let input = plausible_bytes_then_junk(&mut Rng::new(seed));
        for grammar in [Terminated, Counted] {
            let reading = read(grammar, input.as_slice());

            for map in &reading.maps {
                assert_eq!(map.matches('A').count(), 1, "seed {seed}");
            }
            if let Some(refusal) = reading.refusal {
                assert!(!refusal.contains(char::is_control), "seed {seed}");
            }
        }
    }
}

/// Bytes that mean something to the reader, which take it past the header, and then any bytes.
fn plausible_bytes_then_junk(rng: &mut Rng) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..rng.below(40) {
        bytes.push(rng.pick(b"0112 \n\n\r,..#AAa-\xef\xbb\xbf\xff\xfe\x00\x1b"));
    }
    for _ in 0..rng.below(40) {
        bytes.push(rng.below(256) as u8);
    }
    bytes
}

/// The rows of one to three maps, with sides around the widths of a vector and of a machine word.
fn random_maps(rng: &mut Rng) -> Vec<Vec<String>> {
    let mut maps = Vec::new();
    for _ in 0..=rng.below(3) {
        let rows = rng.pick(&[1, 2, 7, 8, 9, 65]);
        let cols = rng.pick(&[1, 2, 7, 8, 9, 14, 15, 16, 17, 63, 64, 65]);
        let mut cells: Vec<char> = (0..rows * cols).map(|_| rng.pick(&['.', '#'])).collect();
        cells[rng.below(rows * cols)] = 'A';
        maps.push(cells.chunks(cols).map(String::from_iter).collect());
    }
    maps
}

/// The `maps` in the statement's format.
fn clean_input(maps: &[Vec<String>]) -> String {
    let mut text = String::new();
    for rows in maps {
        text += &format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"));
    }
    text
}

/// The `maps` as somebody might type them, with random separators and spellings.
fn respaced_input(maps: &[Vec<String>], rng: &mut Rng) -> String {
    const SPACES: [&str; 7] = [" ", "\t", ",", ";", "\u{a0}", "\u{3000}", " , "];
    const LINE_ENDS: [&str; 4] = ["\n", "\r\n", "\r", " \n\n\t"];
    let gaps = [&SPACES[..], &LINE_ENDS].concat();
    let mut text = String::new();
    for rows in maps {
        text += rng.pick(&["", "0"]);
        text += &rows.len().to_string();
        text += rng.pick(&gaps);
        text += &rows[0].len().to_string();
        text += rng.pick(&gaps);
        for row in rows {
            let ant = rng.pick(&["A", "a"]);
            let floor = rng.pick(&[".", "_"]);
            let row = row.replace('A', ant).replace('.', floor);
            let is_spaced = rng.pick(&[false, false, true]);
            if is_spaced {
                let mut line = String::new();
                for cell in row.chars() {
                    line.push(cell);
                    line += rng.pick(&SPACES);
                }
                text += rng.pick(&LINE_ENDS);
                text += &line;
                text += rng.pick(&LINE_ENDS);
            } else {
                text += &row;
                text += rng.pick(&gaps);
            }
        }
    }
    text
}

/// The text as a Chinese keyboard and a word processor might give it.
fn to_full_width(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    const ZERO_WIDTH_SPACE: char = '\u{200b}';
    let mut typed = String::new();
    for character in text.replace("...", "…").chars() {
        if character.is_ascii_graphic() {
            typed.push(char::from_u32(u32::from(character) + FULL_WIDTH_OFFSET).unwrap());
        } else {
            typed.push(character);
        }
        typed.push(ZERO_WIDTH_SPACE);
    }
    typed
}

/// Replaces, inserts or removes one byte of `input`.
fn damage(input: &mut Vec<u8>, rng: &mut Rng) {
    let index = rng.below(input.len());
    let byte = rng.pick(b"\n\r A.#a01?\xc2\xa0");
    match rng.below(3) {
        0 => input[index] = byte,
        1 => input.insert(index, byte),
        _ => {
            input.remove(index);
        }
    }
}

/// How an input tells where its cases end.
#[derive(Clone, Copy)]
enum Grammar {
    /// It ends with `0 0`.
    Terminated,
    /// It starts with their number.
    Counted,
}

/// What a lenient reader makes of an input.
#[derive(Debug, Default, PartialEq, Eq)]
struct Reading {
    /// The text of each map, up to the refusal if there is one.
    maps: Vec<String>,
    /// Only an input that is accepted has warnings.
    warnings: Vec<String>,
    refusal: Option<String>,
}

fn read(grammar: Grammar, source: impl Read + Send) -> Reading {
    let text = Text::new("in", source, Encoding::Utf8OrUtf16);
    let mut reading = Reading::default();
    if let Err(error) = read_into(&mut reading, grammar, text) {
        reading.refusal = Some(error.to_string());
    }
    reading
}

fn read_into(reading: &mut Reading, grammar: Grammar, text: Text) -> ReadResult<()> {
    let mut reader = Reader::new(text, Mode::Lenient, &FORMAT)?;
    while let Some(size) = next_size(&mut reader, grammar)? {
        let (map, [_ant]) = reader.map(size)?;
        reading.maps.push(String::from_utf8(map.into_text()).unwrap());
    }
    reader.finish()?;
    reading.warnings = reader.warnings().iter().map(ToString::to_string).collect();
    Ok(())
}

/// The size of the next case, or `None` after the last.
fn next_size(reader: &mut Reader, grammar: Grammar) -> ReadResult<Option<Size>> {
    /// A lenient reader does not enforce this.
    const MAX_CASES: usize = 5;
    match grammar {
        Terminated => reader.size_or_zeros(),
        Counted => {
            let (cases_read, _) = reader.last_case();
            if cases_read == reader.count(MAX_CASES)? {
                return Ok(None);
            }
            Ok(Some(reader.size()?))
        }
    }
}

/// Gives one byte at a time, which is never enough for a fast path.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}
