//! `TOOL show`: answers as drawings, as a picture, or as a page.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, anyhow, bail, ensure};
use gridcli::Cases;
use gridinput::{Encoding, Mode};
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
    let theirs =
        args.output.as_deref().map(|path| input::open(path, Words::the_output)).transpose()?;
    let mut theirs = theirs.map(|input| input.text(Encoding::Utf8OrUtf16));
    if let Some(text) = &mut theirs {
        // A folder can be opened, but not read. That must be said before any verdict.
        io::BufRead::fill_buf(text)?;
        ensure_readable(text)?;
    }
    let mut page = args.html.as_ref().map(|_| Page::new(problem, for_stdout()));
    draw_cases(
        problem,
        args,
        cases,
        theirs.as_mut().map(|text| Checker::new(problem, text)),
        page.as_mut(),
    )?;
    theirs.iter().try_for_each(ensure_readable)?;
    if let (Some(page), Some(path)) = (page, &args.html) {
        ensure!(!page.is_empty(), for_stderr().input_has_no_case(&*(problem.noun)(for_stderr())));
        write_named_page(path, &page.render())?;
    }
    Ok(())
}

/// Adds the cases to `page`, or else draws them where `args` says.
fn draw_cases(
    problem: &'static Problem,
    args: &Args,
    mut cases: Cases,
    mut checker: Option<Checker>,
    mut page: Option<&mut Page>,
) -> Result<()> {
    let only = args.case.map(u64::from).or(args.svg.as_ref().map(|_| 1));
    let (words, name) = (for_stdout(), cases.reader.name().to_owned());
    let (mut solver, mut count, mut is_any_wrong) = ((problem.solver)(), 0, false);
    let mut screen = Screen::new(args);
    while let Some(entry) = problem.next_entry(&mut cases.reader)? {
        let (case, number) = (&entry.case, entry.number);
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
        match (&mut page, &args.svg) {
            (Some(page), _) => page.add(figure, None),
            (_, Some(path)) => {
                write_named_page(path, &svg::render(&figure).map_err(|cause| anyhow!(cause))?)?
            }
            _ => printed(screen.draw(&figure))?,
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
        bail!(
            "{name}: {}",
            for_stderr().no_such_case(noun, only, &*for_stderr().count_of(count, noun))
        );
    }
    let is_lost = is_any_wrong && checker.as_mut().is_some_and(Checker::may_be_out_of_step);
    match (checker.map(Checker::finish), page) {
        (Some(rejection), Some(page)) => page.conclude(rejection.as_ref(), is_lost),
        (_, None) if is_lost => print(&format!("\n{}\n", words.out_of_step()))?,
        // Empty lines, and text after the last answer, belong to no single case.
        (Some(Some(rejection)), None) if !is_any_wrong => {
            print(&format!("\n{}{}\n", words.wrong_before_text(), rejection.say(words)))?;
        }
        _ => {}
    }
    cases.finish()?;
    input::print_warnings(problem, &cases);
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
