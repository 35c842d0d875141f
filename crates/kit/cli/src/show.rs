//! `TOOL show`: draws our answers in the terminal, as a picture, or on a page. With `--output`, the
//! user's answers are drawn beside them.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, anyhow, bail, ensure};
use gridcli::Cases;
use gridinput::{Encoding, Mode, Text};
use kit_problem::check::{Best, Checker, Matched, Matching, Rejection};
use kit_problem::{Case, NumberedCase, Problem};
use kit_render::page::Page;
use kit_render::terminal::Terminal;
use kit_render::{Conclusion, Figure, svg};
use kit_words::Words;

use crate::console::{needs_ascii, terminal_width};
use crate::input::{self, ensure_one_stdin, ensure_readable};
use crate::language::{help, words_for_stderr, words_for_stdout};
use crate::messages::{ensure_printed, warn};
use crate::output::write_requested_page;
use crate::progress;

/// The user's output may be endless, so we read at most twice the length of ours, plus this.
const EXTRA_OUTPUT_BYTES: usize = 8 << 20;

const SCREEN_BUFFER_BYTES: usize = 1 << 16;

#[derive(clap::Args)]
pub(crate) struct ShowArgs {
    #[arg(default_value = "-", help = help(Words::help_show_file))]
    file: PathBuf,
    #[arg(long, value_name = "N", help = help(Words::help_show_case))]
    case: Option<NonZeroU64>,
    #[arg(long, value_name = "THEIRS", help = help(Words::help_show_output))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "PATH", help = help(Words::help_show_svg))]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "PATH", conflicts_with = "svg", help = help(Words::help_show_html))]
    html: Option<PathBuf>,
    #[arg(long, help = help(Words::help_show_ascii))]
    ascii: bool,
}

pub(crate) fn run(problem: &'static Problem, args: &ShowArgs) -> Result<ExitCode> {
    if let Some(output) = &args.output {
        ensure_one_stdin(&[&args.file, output])?;
    }
    let mut cases = input::open_cases(problem, &args.file, Mode::LenientOrBare)?;
    let mut canvas = Canvas::new(problem, args, cases.reader.name());
    let case_count = match &args.output {
        Some(path) => draw_with_output(&mut canvas, &mut cases, open_output(path)?)?,
        None => draw_alone(&mut canvas, &mut cases)?,
    };
    ensure_printed(canvas.screen.out.flush())?;

    let words = words_for_stderr();
    let noun = &*(problem.noun)(words);
    match canvas.only_case {
        Some(number) if number > case_count => {
            let counted = words.count_of(case_count, noun);
            bail!("{}: {}", canvas.input_name, words.no_such_case(noun, number, &*counted));
        }
        // Reading may have stopped after the one case, so the end of the input is not checked.
        Some(_) => {}
        None => {
            cases.finish()?;
            input::print_warnings(problem, &cases);
        }
    }
    if let Some(page) = canvas.page
        && let Some(path) = &args.html
    {
        ensure!(!page.is_empty(), words.input_has_no_case(noun));
        write_requested_page(path, &page.render())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn open_output(path: &Path) -> Result<Text<'static>> {
    let mut text = input::open(path, Words::the_output)?.text(Encoding::Utf8OrUtf16);
    // A folder can be opened, but not read. A first read reports that before anything is solved.
    text.fill_buf()?;
    ensure_readable(&text)?;
    Ok(text)
}

/// Draws each case as soon as it is read. Returns the number of cases that were read.
fn draw_alone(canvas: &mut Canvas, cases: &mut Cases) -> Result<u64> {
    let problem = canvas.problem;
    let mut solver = (problem.solver)();
    let mut count = 0;
    while let Some(numbered) = problem.next_case(&mut cases.reader)? {
        count = numbered.number;
        if !canvas.wants(count) {
            continue;
        }
        canvas.ensure_fits_on_page(&numbered)?;
        let best = progress::solve_watched(problem, &mut *solver, &numbered, &canvas.input_name)?;
        canvas.draw(&numbered.case, count, &best, None)?;
        if canvas.only_case.is_some() {
            break;
        }
        // The next case may be long in coming, and somebody may be waiting for this one.
        if canvas.screen.is_terminal || cases.reader.would_wait() {
            ensure_printed(canvas.screen.out.flush())?;
        }
    }
    Ok(count)
}

/// Draws each case with the user's answer, and returns the number of cases. Which lines of `theirs`
/// belong to a case depends on all the others, so nothing is drawn until all are read.
fn draw_with_output(canvas: &mut Canvas, cases: &mut Cases, theirs: Text) -> Result<u64> {
    let problem = canvas.problem;
    let mut solver = (problem.solver)();
    let mut numbered_cases = Vec::new();
    let mut solved = Vec::new();
    while let Some(numbered) = problem.next_case(&mut cases.reader)? {
        // The page is still empty here, so this refuses only a map that is too large by itself,
        // before any time is spent on it.
        if canvas.wants(numbered.number) {
            canvas.ensure_fits_on_page(&numbered)?;
        }
        let best = progress::solve_watched(problem, &mut *solver, &numbered, &canvas.input_name)?;
        solved.push((numbered.case.clone(), best));
        numbered_cases.push(numbered);
    }
    let output = read_output(theirs, &solved)?;

    let matching = Matching::new(problem, &solved, &output);
    for (index, numbered) in numbered_cases.iter().enumerate() {
        let (case, best) = &solved[index];
        if canvas.wants(numbered.number) {
            canvas.ensure_fits_on_page(numbered)?;
            canvas.draw(case, numbered.number, best, matching.answers[index].as_ref())?;
        }
    }
    // The conclusion is what a judge says about the whole output. If only one case is drawn, it is
    // needed only when the output has no answer to that case, to explain why.
    let needs_conclusion = match canvas.only_case {
        Some(number) => matching.answers.get(number as usize - 1).is_some_and(Option::is_none),
        None => true,
    };
    if needs_conclusion {
        let rejection = rejection_of(problem, &solved, &output);
        canvas.conclude(&Conclusion::new(&matching, rejection.as_ref(), words_for_stdout()))?;
    }
    Ok(numbered_cases.len() as u64)
}

/// Reads as much of the user's output as could be an answer to the `solved` cases.
fn read_output(mut text: Text, solved: &[(Case, Best)]) -> Result<Vec<u8>> {
    let our_bytes: usize = solved.iter().map(|(_, best)| best.length).sum();
    let max_bytes = 2 * our_bytes + EXTRA_OUTPUT_BYTES;
    let mut output = Vec::new();
    text.by_ref().take(max_bytes as u64).read_to_end(&mut output)?;
    ensure_readable(&text)?;
    Ok(output)
}

/// Why a judge would reject the whole output, if it would.
fn rejection_of(problem: &Problem, cases: &[(Case, Best)], mut output: &[u8]) -> Option<Rejection> {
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
    only_case: Option<u64>,
    page: Option<Page>,
    picture: Option<&'a Path>,
    screen: Screen,
}

impl<'a> Canvas<'a> {
    fn new(problem: &'static Problem, args: &'a ShowArgs, input_name: &str) -> Self {
        let only_case = match args.case {
            Some(number) => Some(u64::from(number)),
            // A picture shows only one case, which by default is the first.
            None if args.svg.is_some() => Some(1),
            None => None,
        };
        Self {
            problem,
            input_name: input_name.to_owned(),
            only_case,
            page: args.html.as_ref().map(|_| Page::new(problem, words_for_stdout())),
            picture: args.svg.as_deref(),
            screen: Screen::new(args),
        }
    }

    fn wants(&self, number: u64) -> bool {
        self.only_case.is_none_or(|only_case| only_case == number)
    }

    fn ensure_fits_on_page(&self, numbered: &NumberedCase) -> Result<()> {
        let Some(page) = &self.page else { return Ok(()) };
        if let Err(refusal) = page.ensure_room(numbered.case.grid.size()) {
            return Err(numbered.refused(&self.input_name, self.problem, refusal).into());
        }
        Ok(())
    }

    fn draw(
        &mut self,
        case: &Case,
        number: u64,
        best: &Best,
        theirs: Option<&Matched>,
    ) -> Result<()> {
        let mut figure = Figure::new(self.problem, words_for_stdout(), case, number, &best.claim);
        if let Some(theirs) = theirs {
            figure.compare(theirs);
        }
        if let Some(page) = &mut self.page {
            let model_of_mistake = None;
            page.add(figure, model_of_mistake);
            Ok(())
        } else if let Some(path) = self.picture {
            let picture = svg::render(&figure).map_err(|cause| anyhow!(cause))?;
            write_requested_page(path, &picture)
        } else {
            ensure_printed(self.screen.draw(&figure))
        }
    }

    fn conclude(&mut self, conclusion: &Conclusion) -> Result<()> {
        if let Some(page) = &mut self.page {
            page.conclude(conclusion);
        } else if self.picture.is_some() {
            // The picture may be on standard output, so the conclusion goes to standard error.
            for sentence in &conclusion.sentences {
                warn(sentence);
            }
        } else if !conclusion.is_right {
            ensure_printed(writeln!(self.screen.out))?;
            for sentence in &conclusion.sentences {
                ensure_printed(writeln!(self.screen.out, "{sentence}"))?;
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
    fn new(args: &ShowArgs) -> Self {
        let mut terminal = Terminal::new(terminal_width());
        if args.ascii || needs_ascii() {
            terminal = terminal.with_ascii();
        }
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stream = if has_colour {
            terminal = terminal.with_colour();
            anstream::stdout()
        } else {
            // The text then has no colour codes. `always_ansi` passes it on without searching it
            // for codes to strip.
            AutoStream::always_ansi(io::stdout())
        };
        Self {
            terminal,
            out: BufWriter::with_capacity(SCREEN_BUFFER_BYTES, stream),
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
