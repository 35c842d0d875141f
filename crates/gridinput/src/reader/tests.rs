//! The reader's rules, and its fast paths against the same input given one byte at a time.

use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::{
    Just, ProptestConfig, Strategy, any, prop_assert, prop_assert_eq, proptest,
};
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{Alphabet, Encoding, Format, Mode, ReadResult, Reader, Symbol, Text};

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

/// Reads the size of the next case.
type Grammar = fn(&mut Reader) -> ReadResult<Option<gridsearch::Size>>;
const TERMINATED: Grammar = |input| input.size_or_zeros();
const COUNTED: Grammar = |input| {
    let (cases_read, _) = input.last_case();
    if cases_read == input.count(5)? { Ok(None) } else { input.size().map(Some) }
};

/// The maps, then the warnings or the refusal.
type Reading = (Vec<String>, Result<Vec<String>, String>);

fn read(source: impl Read + Send, grammar: Grammar) -> Reading {
    let text = Text::new("in", source, Encoding::Utf8OrUtf16);
    let mut maps = Vec::new();
    let ending = Reader::new(text, Mode::Lenient, &FORMAT).and_then(|mut reader| {
        while let Some(size) = grammar(&mut reader)? {
            maps.push(reader.map::<1>(size)?.0);
        }
        reader.finish()?;
        Ok(reader.warnings().iter().map(ToString::to_string).collect())
    });
    let maps = maps.into_iter().map(|map| String::from_utf8(map.into_text()).unwrap());
    (maps.collect(), ending.map_err(|error| error.to_string()))
}

/// Gives one byte at a time, which is never enough for a fast path.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

#[track_caller]
fn assert_refuses(grammar: Grammar, input: impl AsRef<[u8]>, message: &str) {
    assert_eq!(read(input.as_ref(), grammar).1, Err(format!("in:{message}")));
}

#[test]
fn refusals_give_the_place_and_the_cause() {
    for (input, message) in [
        ("", "1:1: the input is empty"),
        (
            "####\n#.?#\n#..#\n1 1 A",
            "3:1: a map starts here, but its header is missing or does not start a line",
        ),
        (
            "Title\n####\nAAAA\n1 1 A",
            "2:1: a map starts here, but its header is missing or does not start a line",
        ),
        ("hello\n", "1:1: no header: no line starts with a number"),
        ("2", "1:2: map 1: the input ends before the number of columns"),
        ("1 2A.", "1:3: map 1: expected the number of columns, found \"2A.\""),
        ("1 2² A.", "1:3: map 1: expected the number of columns, found \"2²\""),
        ("1.5 2", "1:1: map 1: expected the number of rows, found \"1.5\""),
        ("1 0", "1:1: map 1: the numbers of rows and columns must be at least 1"),
        ("1 3000001", "1:1: map 1: this size is over the limit of 3000000 cells"),
        ("4294967296 4294967296", "1:1: map 1: this size is over the limit of 3000000 cells"),
        ("2 2\r\nA.\r\n", "3:1: map 1: the map ends after 1 row, but the header says 2"),
        ("1 4\nA.\n..\n", "2:1: map 1: this row has 2 cells, but the header says 4"),
        ("2 2\nA...\n", "2:1: map 1: this row has 4 cells, but the header says 2"),
        (
            "1 2 A .",
            "1:5: map 1: this row has 1 cell, but the header says 2 (a row with separators between its cells needs a line of its own)",
        ),
        ("1 2\n\u{3000}A墙", "2:3: map 1: \"墙\" (U+5899) is not a cell; the cells are . # A"),
        ("1 2\nA\u{1b}", "2:2: map 1: \"\\u{1b}\" is not a cell; the cells are . # A"),
        ("1 2\nAa", "2:2: map 1: a second ant (A); the first is on line 2, column 1"),
        (
            "1 1\nA\n.\n",
            "3:1: map 2: expected the number of rows, found \".\"; does map 1 have more rows than its header says?",
        ),
        (
            "Input:1 1 A\n1 1\nA",
            "1:1: a map starts here, but its header is missing or does not start a line",
        ),
    ] {
        assert_refuses(TERMINATED, input, message);
    }
    assert_refuses(
        TERMINATED,
        b"1 2\nA\xe9",
        "2:2: map 1: this is not UTF-8 text; save the file as UTF-8",
    );
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    // A full-width comma, full-width digits and a full-width cell in GBK; and UTF-16 without a mark.
    for input in [
        &b"1\xa3\xac1\nA"[..],
        b"\xa3\xb1 \xa3\xb1\nA\n1 1\nA",
        b"1 1\n\xa3\xc1",
        b"1\0 \x001\0",
        b"\x001\0 \x001",
    ] {
        assert!(read(input, TERMINATED).1.unwrap_err().contains("as UTF-8"), "{input:?}");
    }
}

#[test]
fn a_count_must_match_the_cases() {
    assert_refuses(
        COUNTED,
        "1 2\nA.",
        "2:1: map 1: expected the number of columns, found \"A.\"; is the number of maps missing?",
    );
    assert_refuses(COUNTED, "2\n1 1\nA\n", "4:1: the input ends after 1 map, but the count says 2");
    assert_refuses(COUNTED, "1 1 2 A. 1 1 A", "1:10: another map follows, but the count says 1");
    assert_refuses(
        COUNTED,
        "1 1 2 A. .. 0 0",
        "1:10: map 1: another row follows, but the header says 1 row",
    );
    assert_refuses(COUNTED, "0\n1 1\nA", "2:1: another map follows, but the count says 0");
    assert_refuses(
        COUNTED,
        "1\n0 0\n",
        "2:1: map 1: the numbers of rows and columns must be at least 1",
    );
}

#[test]
fn text_around_the_cases_gets_one_warning() {
    let above = "in:1:1: warning: skipped the text above the first number";
    let below = "in:4:1: warning: ignored the text after the end of the input";
    for (grammar, input, warnings) in [
        (TERMINATED, &b"\xd1\xf9\xc0\xfd 1\n\nInput\n01 01 A"[..], &[above][..]),
        (TERMINATED, b"########\n# Sample #\n. . . .\n1 1 A", &[above]),
        (TERMINATED, "１．样例\n① 输入\n……\n１　１\nＡ".as_bytes(), &[above]),
        (TERMINATED, "\u{200b}\n\u{feff}１，１、ａ".as_bytes(), &[]),
        (TERMINATED, b" \n,\n1 1 A", &[]),
        (TERMINATED, b"1 1\nA\n0 0\n1 1\nA\n", &[below]),
        (COUNTED, b"1\n1 1\nA\n0 0\n", &[below]),
        (COUNTED, b"1\n1 1\nA\n# the answer is\n17\n", &[below]),
    ] {
        let warnings = warnings.iter().map(|&warning| warning.to_owned()).collect();
        assert_eq!(read(input, grammar), (vec!["A\n".to_owned()], Ok(warnings)));
    }
}

#[test]
fn a_title_has_at_most_4096_characters() {
    fn titled(bytes: usize) -> String {
        format!("{}\n1 1 A", "x".repeat(bytes - 1))
    }
    assert_eq!(read(titled(4096).as_bytes(), TERMINATED).0.len(), 1);
    assert_refuses(
        TERMINATED,
        titled(4097),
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
        assert_eq!(
            read(start.as_bytes().chain(Broken), TERMINATED).1,
            Err("in: broken".to_owned())
        );
    }
}

#[test]
fn endless_text_is_refused() {
    for (start, filler) in [
        ("", 0),
        ("", b'x'),
        ("1 1 ", b'.'),
        ("1 1\n", b'x'),
        ("1 ", b'x'),
        ("", b'9'),
        ("1 ", b'9'),
    ] {
        assert!(read(start.as_bytes().chain(io::repeat(filler)), TERMINATED).1.is_err());
    }
}

/// The rows of a map, with sides around the widths of a vector and of a word.
fn map() -> impl Strategy<Value = Vec<String>> {
    let size = (
        select(&[1, 2, 7, 8, 9, 65][..]),
        select(&[1, 2, 7, 8, 9, 14, 15, 16, 17, 63, 64, 65][..]),
    );
    let cells = size.prop_flat_map(|(rows, cols)| {
        (vec(select(&['.', '#'][..]), rows * cols), 0..rows * cols, Just(cols))
    });
    cells.prop_map(|(mut cells, ant, cols)| {
        cells[ant] = 'A';
        cells.chunks(cols).map(String::from_iter).collect()
    })
}

fn clean(maps: &[Vec<String>]) -> String {
    maps.iter()
        .map(|rows| format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n")))
        .collect()
}

const SPACES: [&str; 7] = [" ", "\t", ",", ";", "\u{a0}", "\u{3000}", " , "];
const LINE_ENDS: [&str; 4] = ["\n", "\r\n", "\r", " \n\n\t"];

/// The same maps, with separators and spellings that `choices` picks.
fn respaced(maps: &[Vec<String>], choices: &[usize]) -> String {
    let mut choices = choices.iter().cycle();
    let mut pick = |options: &[&'static str]| options[choices.next().unwrap() % options.len()];
    let any_gap = [&SPACES[..], &LINE_ENDS].concat();
    let mut text = String::new();
    for rows in maps {
        text += &format!(
            "{}{}{}{}{}",
            pick(&["", "0"]),
            rows.len(),
            pick(&any_gap),
            rows[0].len(),
            pick(&any_gap)
        );
        for row in rows {
            let row = row.replace('A', pick(&["A", "a"])).replace('.', pick(&[".", "_"]));
            if pick(&["whole", "whole", "spaced"]) == "whole" {
                text += &(row + pick(&any_gap));
            } else {
                let cells: String =
                    row.chars().map(|cell| format!("{cell}{}", pick(&SPACES))).collect();
                text += &format!("{}{cells}{}", pick(&LINE_ENDS), pick(&LINE_ENDS));
            }
        }
    }
    text
}

/// The text as a Chinese keyboard and a word processor might give it.
fn full_width(text: &str) -> String {
    let mut typed = String::new();
    for character in text.replace("...", "…").chars() {
        if character.is_ascii_graphic() {
            typed.push(char::from_u32(u32::from(character) + 0xfee0).unwrap());
        } else {
            typed.push(character);
        }
        typed.push('\u{200b}');
    }
    typed
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(500) })]

    #[test]
    fn respacing_and_encoding_change_nothing(maps in vec(map(), 1..4), choices in vec(0..1000usize, 1..50)) {
        let expected = (maps.iter().map(|rows| rows.join("\n") + "\n").collect(), Ok(Vec::new()));
        let text = respaced(&maps, &choices);
        let marked = format!("\u{feff}{text}");
        let typed = full_width(&text);
        prop_assert_eq!(&read(Trickle(typed.as_bytes()), TERMINATED), &expected);
        let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [clean(&maps).as_bytes(), text.as_bytes(), marked.as_bytes(), typed.as_bytes(), &utf16] {
            prop_assert_eq!(&read(bytes, TERMINATED), &expected);
        }
        prop_assert_eq!(&read(format!("{} {text}", maps.len()).as_bytes(), COUNTED), &expected);
    }

    #[test]
    fn bulk_reading_agrees_with_bytewise_on_damaged_input(
        maps in vec(map(), 1..4),
        damage in vec((any::<usize>(), select(&b"\n\r A.#a01?\xc2\xa0"[..]), 0..3), 0..3),
    ) {
        // The padding lets the bulk path, which reads ahead, take the last map too.
        let mut bytes = format!("\n\n\n{}{}", clean(&maps), " ".repeat(128)).into_bytes();
        for (at, byte, kind) in damage {
            let at = at % (bytes.len() - 128);
            match kind {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ => drop(bytes.remove(at)),
            }
        }
        prop_assert_eq!(read(&bytes[..], TERMINATED), read(Trickle(&bytes), TERMINATED));
    }

    #[test]
    fn any_bytes_give_cases_or_one_printable_line(
        likely in vec(select(&b"0112 \n\n\r,..#AAa-\xef\xbb\xbf\xff\xfe\x00\x1b"[..]), 0..40),
        junk in vec(any::<u8>(), 0..40),
    ) {
        for grammar in [TERMINATED, COUNTED] {
            let (maps, ending) = read(&[&likely[..], &junk].concat()[..], grammar);
            prop_assert!(maps.iter().all(|map| map.matches('A').count() == 1));
            prop_assert!(!ending.is_err_and(|message| message.contains(char::is_control)));
        }
    }
}
