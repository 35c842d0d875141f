//! `TOOL show`: answers as drawings, as a picture, or as a page.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, anyhow, bail, ensure};
use gridcli::Cases;
use gridinput::{Encoding, Mode, Text};
use kit_problem::check::{Best, Checker, Matched, Matching, Rejection};
use kit_problem::{Case, Entry, Problem};
use kit_render::page::Page;
use kit_render::terminal::Terminal;
use kit_render::{Conclusion, Figure, svg};
use kit_words::Words;

use crate::console::{needs_ascii, terminal_width};
use crate::input::{self, ensure_one_stdin, ensure_readable};
use crate::language::{for_stderr, for_stdout, help};
use crate::messages::{printed, warn};
use crate::output::write_named_page;
use crate::progress;

/// An output may be this much longer than twice ours. An endless one needs a bound.
const EXTRA_OUTPUT_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(default_value = "-", help = help(Words::help_show_file))]
    file: PathBuf,
    #[arg(long, value_name = "N", help = help(Words::help_case))]
    case: Option<NonZeroU64>,
    #[arg(long, value_name = "THEIRS", help = help(Words::help_output))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "PATH", help = help(Words::help_svg))]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "PATH", conflicts_with = "svg", help = help(Words::help_html))]
    html: Option<PathBuf>,
    #[arg(long, help = help(Words::help_ascii))]
    ascii: bool,
}

pub(crate) fn run(problem: &'static Problem, args: &Args) -> Result<()> {
    ensure_one_stdin([&args.file].into_iter().chain(&args.output).map(PathBuf::as_path))?;
    let mut cases = input::open_cases(problem, &args.file, Mode::LenientOrBare)?;
    let theirs = args.output.as_deref().map(open_output).transpose()?;
    let mut canvas = Canvas::new(problem, args, cases.reader.name());
    let count = match theirs {
        Some(theirs) => draw_with_output(&mut canvas, &mut cases, theirs)?,
        None => draw_alone(&mut canvas, &mut cases)?,
    };
    printed(canvas.screen.out.flush())?;

    let noun = &*(problem.noun)(for_stderr());
    match canvas.only {
        Some(only) if only > count => {
            let cases = for_stderr().count_of(count, noun);
            bail!("{}: {}", canvas.input_name, for_stderr().no_such_case(noun, only, &*cases));
        }
        Some(_) => {}
        None => {
            cases.finish()?;
            input::print_warnings(problem, &cases);
        }
    }
    if let Some(page) = canvas.page
        && let Some(path) = &args.html
    {
        ensure!(!page.is_empty(), for_stderr().input_has_no_case(noun));
        write_named_page(path, &page.render())?;
    }
    Ok(())
}

fn open_output(path: &Path) -> Result<Text<'static>> {
    let mut text = input::open(path, Words::the_output)?.text(Encoding::Utf8OrUtf16);
    // A folder can be opened, but not read. That must be said before any verdict.
    text.fill_buf()?;
    ensure_readable(&text)?;
    Ok(text)
}

/// Draws each case as soon as it is read. Returns the number of cases that were read.
fn draw_alone(canvas: &mut Canvas, cases: &mut Cases) -> Result<u64> {
    let problem = canvas.problem;
    let mut solver = (problem.solver)();
    let mut count = 0;
    while let Some(entry) = problem.next_entry(&mut cases.reader)? {
        count = entry.number;
        if !canvas.wants(count) {
            continue;
        }
        canvas.ensure_room(&entry)?;
        let best = progress::best(problem, &mut *solver, &entry, &canvas.input_name)?;
        canvas.draw(&entry.case, count, &best, None)?;
        if canvas.only.is_some() {
            break;
        }
        // The next case may be long in coming, and somebody may be waiting for this one.
        if canvas.screen.is_terminal || cases.reader.would_wait() {
            printed(canvas.screen.out.flush())?;
        }
    }
    Ok(count)
}

/// Which lines belong to a case depends on all the others, so nothing is drawn until all are read.
fn draw_with_output(canvas: &mut Canvas, cases: &mut Cases, mut theirs: Text) -> Result<u64> {
    let problem = canvas.problem;
    let mut solver = (problem.solver)();
    let mut entries = Vec::new();
    let mut solved = Vec::new();
    while let Some(entry) = problem.next_entry(&mut cases.reader)? {
        // The page is still empty here, so this refuses only a map that is too large by itself,
        // before any time is spent on it.
        if canvas.wants(entry.number) {
            canvas.ensure_room(&entry)?;
        }
        let best = progress::best(problem, &mut *solver, &entry, &canvas.input_name)?;
        solved.push((entry.case.clone(), best));
        entries.push(entry);
    }
    let our_bytes: usize = solved.iter().map(|(_, best)| best.length).sum();
    let mut output = Vec::new();
    (&mut theirs).take((2 * our_bytes + EXTRA_OUTPUT_BYTES) as u64).read_to_end(&mut output)?;
    ensure_readable(&theirs)?;

    let matching = Matching::new(problem, &solved, &output);
    for ((entry, (case, best)), answer) in entries.iter().zip(&solved).zip(&matching.answers) {
        if canvas.wants(entry.number) {
            canvas.ensure_room(entry)?;
            canvas.draw(case, entry.number, best, answer.as_ref())?;
        }
    }
    let is_shown_unmatched = canvas
        .only
        .is_some_and(|only| matches!(matching.answers.get(only as usize - 1), Some(None)));
    if canvas.only.is_none() || is_shown_unmatched {
        let rejection = judge(problem, &solved, &output);
        canvas.conclude(&Conclusion::new(&matching, rejection.as_ref(), for_stdout()))?;
    }
    Ok(entries.len() as u64)
}

/// What a judge says about the whole output.
fn judge(problem: &Problem, cases: &[(Case, Best)], mut output: &[u8]) -> Option<Rejection> {
    let mut checker = Checker::new(problem, &mut output);
    for ((case, best), number) in cases.iter().zip(1..) {
        checker.next_case(case, number, best);
    }
    checker.finish()
}

/// Where the cases go: on a page, in a picture, or else on the screen.
struct Canvas<'a> {
    problem: &'static Problem,
    input_name: String,
    /// The number of the only case to draw, if there is one.
    only: Option<u64>,
    page: Option<Page>,
    picture: Option<&'a Path>,
    screen: Screen,
}

impl<'a> Canvas<'a> {
    fn new(problem: &'static Problem, args: &'a Args, input_name: &str) -> Self {
        let only = match args.case {
            Some(number) => Some(u64::from(number)),
            // A picture has room for one case.
            None => args.svg.is_some().then_some(1),
        };
        Self {
            problem,
            input_name: input_name.to_owned(),
            only,
            page: args.html.as_ref().map(|_| Page::new(problem, for_stdout())),
            picture: args.svg.as_deref(),
            screen: Screen::new(args),
        }
    }

    fn wants(&self, number: u64) -> bool {
        self.only.is_none_or(|only| only == number)
    }

    fn ensure_room(&self, entry: &Entry) -> Result<()> {
        let Some(page) = &self.page else { return Ok(()) };
        let room = page.ensure_room(entry.case.grid.size());
        Ok(room.map_err(|refusal| entry.refused(&self.input_name, self.problem, refusal))?)
    }

    fn draw(
        &mut self,
        case: &Case,
        number: u64,
        best: &Best,
        theirs: Option<&Matched>,
    ) -> Result<()> {
        let mut figure = Figure::new(self.problem, for_stdout(), case, number, &best.claim);
        if let Some(theirs) = theirs {
            figure.compare(theirs);
        }
        if let Some(page) = &mut self.page {
            page.add(figure, None);
            Ok(())
        } else if let Some(path) = self.picture {
            write_named_page(path, &svg::render(&figure).map_err(|cause| anyhow!(cause))?)
        } else {
            printed(self.screen.draw(&figure))
        }
    }

    fn conclude(&mut self, conclusion: &Conclusion) -> Result<()> {
        if let Some(page) = &mut self.page {
            page.conclude(conclusion);
        } else if self.picture.is_some() {
            // The picture may be on standard output.
            for sentence in &conclusion.sentences {
                warn(sentence);
            }
        } else if !conclusion.is_right {
            printed(writeln!(self.screen.out))?;
            for sentence in &conclusion.sentences {
                printed(writeln!(self.screen.out, "{sentence}"))?;
            }
        }
        Ok(())
    }
}

/// Draws figures on standard output, with an empty line between two of them.
struct Screen {
    terminal: Terminal,
    out: BufWriter<anstream::Stdout>,
    is_terminal: bool,
    is_empty: bool,
}

impl Screen {
    fn new(args: &Args) -> Self {
        let mut terminal = Terminal::new(terminal_width());
        if args.ascii || needs_ascii() {
            terminal = terminal.with_ascii();
        }
        // Without colours, nothing has to be stripped from the text, so it is passed on as it is.
        let mut stream = AutoStream::always_ansi(io::stdout());
        if AutoStream::choice(&io::stdout()) != ColorChoice::Never {
            terminal = terminal.with_colour();
            stream = anstream::stdout();
        }
        Self {
            terminal,
            out: BufWriter::with_capacity(1 << 16, stream),
            is_terminal: io::stdout().is_terminal(),
            is_empty: true,
        }
    }

    fn draw(&mut self, figure: &Figure) -> io::Result<()> {
        if !self.is_empty {
            self.out.write_all(b"\n")?;
        }
        self.is_empty = false;
        self.out.write_all(self.terminal.render(figure))
    }
}
