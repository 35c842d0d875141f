//! `gen`.

use flate2::Crc;
use gridtest::read_maps;

use crate::Subject;

#[test]
#[ignore = "slow"]
fn every_shape_is_valid_at_every_size() {
    for tool in Subject::all() {
        let limits = tool.limits();
        let sides = (1..=10).chain([limits.side.min(40)]);
        for (rows, cols) in
            sides.clone().flat_map(|rows| sides.clone().map(move |cols| (rows, cols)))
        {
            if rows * cols >= 3 {
                // With no shape it takes them all in turn.
                let input = tool.generate(&format!(
                    "--seed {rows}{cols} --rows {rows} --cols {cols} --cases 19"
                ));
                assert!(
                    read_maps(&input).iter().all(|map| (map.len(), map[0].len()) == (rows, cols))
                );
                tool.output(&["validate"], input);
            }
        }
        for shape in limits.shapes {
            for size in ["", "--rows 1", "--cols 1", "--rows 2", "--cols 9"] {
                // Five large maps may have more cells than the statement allows, which only warns.
                let input = tool.generate(&format!("--shape {shape} --cases 5 {size}"));
                tool.run(&["validate"], input).assert_says(0, "");
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn most_cases_have_an_answer_unless_none_is_asked_for() {
    for (name, no_answer) in
        [("pushbox", "Impossible."), ("keychest", "-1"), ("prisonbreak", "My good friend")]
    {
        let tool = Subject::named(name);
        let unanswered = |options: &str| {
            let input = tool.generate(&format!("--cases 200 --rows 10 --cols 9 {options}"));
            tool.output(&[], input).matches(no_answer).count()
        };
        for shape in tool.limits().shapes {
            let expected = match &shape[..] {
                "no-answer" | "closed-yard" => 190..=200,
                "line" | "guards" => 0..=80,
                _ => 0..=30,
            };
            let count = unanswered(&format!("--shape {shape}"));
            assert!(expected.contains(&count), "{name} {shape}: {count} of 200");
        }
    }
}

/// People store seeds. A line of `seeds.txt` may be added, but never changed.
#[test]
fn a_seed_gives_the_bytes_that_it_always_gave() {
    let mut unpinned = String::new();
    for tool in Subject::all() {
        let pinned = std::fs::read_to_string(tool.path("seeds.txt")).unwrap_or_default();
        for shape in tool.limits().shapes {
            let options = [
                "--seed 1",
                "--seed 2 --cases 50 --rows 4 --cols 5",
                "--seed 3 --cases 20 --rows 2",
                "--seed 18446744073709551615 --cases 2 --rows 120 --cols 101",
            ];
            let checksums = options.map(|options| {
                let mut checksum = Crc::new();
                checksum.update(tool.generate(&format!("--shape {shape} {options}")).as_bytes());
                format!("{:08x}", checksum.sum())
            });
            let line = format!("{shape} {}", checksums.join(" "));
            if !pinned.lines().any(|pin| pin == line) {
                unpinned += &format!("{}: {line}\n", tool.name);
            }
        }
        let shapes = tool.limits().shapes;
        let mut names = pinned
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| line.split(' ').next());
        assert!(
            names.all(|name| shapes.iter().any(|shape| shape == name)),
            "{} lost a shape",
            tool.name
        );
    }
    assert!(unpinned.is_empty(), "seeds.txt lacks:\n{unpinned}");
}

#[test]
fn impossible_requests_are_wrong_usage() {
    let tool = Subject::named("pushbox");
    for (options, cause) in [
        ("--rows 1 --cols 2", "a maze needs 3 cells"),
        ("--rows 5001 --cols 5000", "over the limit of 25000000 cells"),
        ("--cols 18446744073709551615", "over the limit"),
        ("--rows 0", "--rows"),
        ("--cases 0", "--cases"),
        ("--shape guards", "push-back"),
    ] {
        tool.run(&format!("gen {options}").split(' ').collect::<Vec<_>>(), "")
            .assert_says(2, cause);
    }
}
