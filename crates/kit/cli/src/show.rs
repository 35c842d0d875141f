//! `TOOL show`: answers as drawings, as a picture, or as a page.

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, anyhow, bail, ensure};
use gridcli::Cases;
use gridinput::{Encoding, Mode, Text};
use kit_problem::Problem;
use kit_problem::check::Checker;
use kit_render::page::Page;
use kit_render::terminal::Terminal;
use kit_render::{Figure, svg};
use kit_words::Words;

use crate::console::{needs_ascii, terminal_width};
use crate::input::{self, ensure_one_stdin, ensure_readable};
use crate::language::{for_stderr, for_stdout, help};
use crate::messages::{print, printed};
use crate::output::write_named_page;
use crate::progress;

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
    let cases = input::open_cases(problem, &args.file, Mode::LenientOrBare)?;
    let mut theirs = args.output.as_deref().map(open_output).transpose()?;
    let checker = theirs.as_mut().map(|text| Checker::new(problem, text));
    let mut page = args.html.as_ref().map(|_| Page::new(problem, for_stdout()));
    draw_cases(problem, args, cases, checker, page.as_mut())?;
    if let Some(text) = &theirs {
        ensure_readable(text)?;
    }
    if let (Some(page), Some(path)) = (page, &args.html) {
        ensure!(!page.is_empty(), for_stderr().input_has_no_case(&*(problem.noun)(for_stderr())));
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

/// Adds the cases to `page`, or else draws them where `args` says.
fn draw_cases(
    problem: &'static Problem,
    args: &Args,
    mut cases: Cases,
    mut checker: Option<Checker>,
    mut page: Option<&mut Page>,
) -> Result<()> {
    let only = match args.case {
        Some(number) => Some(u64::from(number)),
        // A picture has room for one case.
        None => args.svg.is_some().then_some(1),
    };
    let words = for_stdout();
    let name = cases.reader.name().to_owned();
    let mut solver = (problem.solver)();
    let mut count = 0;
    let mut is_any_wrong = false;
    let mut screen = Screen::new(args);
    while let Some(entry) = problem.next_entry(&mut cases.reader)? {
        let case = &entry.case;
        let number = entry.number;
        count = number;
        let is_wanted = only.is_none_or(|only| only == number);
        if !is_wanted && checker.is_none() {
            continue;
        }
        if let Some(page) = page.as_ref().filter(|_| is_wanted) {
            page.ensure_room(case.grid.size())
                .map_err(|refusal| entry.refused(&name, problem, refusal))?;
        }
        let best = progress::best(problem, &mut *solver, &entry, &name)?;
        let theirs = checker.as_mut().map(|checker| checker.next_case(case, number, &best));
        if !is_wanted {
            continue;
        }
        let mut figure = Figure::new(problem, words, case, number, &best.claim);
        if let Some((claim, rejection)) = theirs {
            figure.compare(claim.as_ref(), rejection.as_ref());
            is_any_wrong |= rejection.is_some();
        }
        if let Some(page) = &mut page {
            page.add(figure, None);
        } else if let Some(path) = &args.svg {
            let picture = svg::render(&figure).map_err(|cause| anyhow!(cause))?;
            write_named_page(path, &picture)?;
        } else {
            printed(screen.draw(&figure))?;
        }
        if only.is_some() {
            return printed(screen.out.flush());
        }
        // The next case may be long in coming, and somebody may be waiting for this one.
        if screen.is_terminal || cases.reader.would_wait() {
            printed(screen.out.flush())?;
        }
    }
    printed(screen.out.flush())?;

    if let Some(only) = only {
        let noun = &*(problem.noun)(for_stderr());
        let cases = for_stderr().count_of(count, noun);
        bail!("{name}: {}", for_stderr().no_such_case(noun, only, &*cases));
    }
    if let Some(checker) = checker {
        conclude(checker, page, is_any_wrong)?;
    }
    cases.finish()?;
    input::print_warnings(problem, &cases);
    Ok(())
}

/// Says what is wrong with the user's output as a whole.
fn conclude(mut checker: Checker, page: Option<&mut Page>, is_any_wrong: bool) -> Result<()> {
    let words = for_stdout();
    let is_out_of_step = is_any_wrong && checker.may_be_out_of_step();
    let rejection = checker.finish();
    if let Some(page) = page {
        page.conclude(rejection.as_ref(), is_out_of_step);
    } else if is_out_of_step {
        print(&format!("\n{}\n", words.out_of_step()))?;
    } else if !is_any_wrong && let Some(rejection) = rejection {
        // Empty lines, and text after the last answer, belong to no single case.
        print(&format!("\n{}{}\n", words.wrong_before_text(), rejection.say(words)))?;
    }
    Ok(())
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
