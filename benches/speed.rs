//! Times the built program as a user runs it: `cargo bench --profile dist`. `docs/speed.md` has the method.

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PLAYAID: &str = env!("CARGO_BIN_EXE_playaid");

/// Each generator and the solver, at its usual size and at its limit.
const WITHOUT_PDF: &[&str] = &[
    "village --players 5 --fair",
    "village --players 24 --fair",
    "village --players 6 --even",
    "joust roster --knights 8 --rounds 3",
    "joust roster --knights 256 --rounds 255",
    "joust odds cabbage chicken",
    "joust odds bloody-rose unspeakable --passes 20",
    "joust odds",
    "joust odds --passes 20",
    "tilt --knights 2",
    "tilt --knights 256 --rounds 255",
    "retinue lists --figures 20",
    "retinue lists --figures 500",
    "retinue build english-early french-early --matched",
    "retinue build --count 1000 --figures 500",
    "pit fight --style free",
    "pit fight --style free --players 24",
    "pit roster campaign-20.toml",
    "pit roster campaign-1000.toml",
    "pit roster campaign-10000.toml",
    "tournament show swiss-9.toml",
    "tournament show league-255.toml",
];

/// The usual re-roll, then the largest jobs that the limits allow.
const PDFS: &[&str] = &[
    "village --players 5 --fair",
    "village --players 24 --fair",
    "night 24-players.toml",
    "joust roster --knights 256 --rounds 27",
    "tilt --knights 256 --rounds 9",
    "retinue build --count 100 --figures 500",
    "pit arena --hex 100mm --radius 20",
    "pit roster campaign-10000.toml --log 10000",
    "tournament show swiss-9.toml",
];

const LARGEST_NIGHT: &str = "players = 24\n[joust]\n[tilt]\n[village]\n[retinue]\n[pit]\n";

/// The median wall time of some runs, and the most memory that any took.
#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

/// A program and its arguments.
type Job<'a> = (&'a str, String);

fn playaid(line: &str) -> Job<'static> {
    (PLAYAID, format!("{line} --seed bench"))
}

fn run(folder: &Path, (program, line): &Job<'_>) -> Result<Cost> {
    let mut command = Command::new(program);
    command.args(line.split(' ')).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let used = command.spawn().map_err(|error| format!("{program}: {error}"))?.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    if !used.status.success() {
        return Err(format!("{program} {line}: {}", used.status).into());
    }
    Ok(Cost { seconds, megabytes: used.rusage.maxrss as f64 / 1e6 })
}

/// Runs the jobs in turn, `rounds` times over, so that a busy spell slows them all alike.
fn side_by_side<const N: usize>(
    folder: &Path,
    rounds: usize,
    jobs: [Job<'_>; N],
) -> Result<[Cost; N]> {
    let mut costs = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (job, costs) in jobs.iter().zip(&mut costs) {
            costs.push(run(folder, job)?);
        }
    }
    Ok(std::array::from_fn(|index| {
        let costs = &mut costs[index];
        costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
        let cost = Cost { seconds: costs[rounds / 2].seconds, megabytes };
        let (program, line) = &jobs[index];
        let program = Path::new(program).file_stem().unwrap_or_default().display();
        let line = line.trim_end_matches(" --seed bench");
        println!("| `{program} {line}` | {:.0} | {megabytes:.0} |", cost.seconds * 1e3);
        cost
    }))
}

fn heading(title: &str) {
    println!("\n### {title}\n\n| command | ms | MB |\n|---|--:|--:|");
}

fn against_stock_typst(folder: &Path) -> Result<()> {
    let typst = std::env::var("TYPST").unwrap_or_else(|_| "typst".to_owned());
    let Ok(version) = Command::new(&typst).arg("--version").output() else {
        println!("\nNo stock Typst to compare with: put `typst` on the PATH, or name it in TYPST.");
        return Ok(());
    };
    heading(&format!(
        "The sample night against {}",
        String::from_utf8_lossy(&version.stdout).trim()
    ));
    run(folder, &playaid("night -o night.typ"))?;
    let stock = (&*typst, "compile night.typ".to_owned());
    let lean = (&*typst, "compile night.typ --no-pdf-tags --ignore-system-fonts".to_owned());
    let [ours, stock, lean] = side_by_side(folder, 15, [playaid("night"), stock, lean])?;
    let (ratio, lean_ratio) = (ours.seconds / stock.seconds, ours.seconds / lean.seconds);
    println!(
        "\nplayaid takes {ratio:.2} of the stock time, and {lean_ratio:.2} of the leaner run's."
    );
    Ok(())
}

fn ten_times_the_work(folder: &Path) -> Result<()> {
    heading("30 against 300 rosters");
    let jobs =
        [30, 300].map(|count| playaid(&format!("retinue build french-late --count {count}")));
    let [few, many] = side_by_side(folder, 5, jobs)?;
    let (time, memory) = (many.seconds / few.seconds, many.megabytes / few.megabytes);
    println!(
        "\nTen times the work takes {time:.1} times the time and {memory:.1} times the memory."
    );
    Ok(())
}

/// How many pages a command's PDF has, as it says.
fn pages(folder: &Path, (program, line): &Job<'_>) -> Result<f64> {
    let said = Command::new(program).args(line.split(' ')).current_dir(folder).output()?.stderr;
    let said = String::from_utf8(said)?;
    let count = said.rsplit_once(".pdf: ").and_then(|(_, rest)| rest.split(' ').next());
    Ok(count.ok_or_else(|| format!("{line}: {said}"))?.parse()?)
}

fn pieces_against_the_night(folder: &Path) -> Result<()> {
    heading("A five-player village with all its pieces against the sample night");
    let jobs = [playaid("village --players 5 --pieces all"), playaid("night")];
    let (village_pages, night_pages) = (pages(folder, &jobs[0])?, pages(folder, &jobs[1])?);
    let [village, night] = side_by_side(folder, 9, jobs)?;
    let (village, night) =
        (village.seconds * 1e3 / village_pages, night.seconds * 1e3 / night_pages);
    println!(
        "\nEach of the village's {village_pages} pages takes {village:.1} ms, and each of the \
         night's {night_pages} takes {night:.1} ms: a ratio of {:.2}.",
        village / night
    );
    Ok(())
}

fn write_campaigns(folder: &Path) -> Result<()> {
    const FIGHT: &str =
        "[[fights]]\nstyle = 'free'\nsides = [['A1'], ['B1']]\ndown = ['B1 by A1']\n";
    run(folder, &playaid("pit new campaign.toml --school Vipers --school Ravens"))?;
    let founded = std::fs::read_to_string(folder.join("campaign.toml"))?;
    for fights in [20, 1_000, 10_000] {
        let path = folder.join(format!("campaign-{fights}.toml"));
        std::fs::write(path, founded.clone() + &FIGHT.repeat(fights))?;
    }
    Ok(())
}

/// Enters a win for the first knight of each bout, as `tournament record` would.
fn results(round: usize, bouts: &Value) -> String {
    let result = |bout: &Value| {
        let knight = &bout.get("knights").unwrap_or(bout)[0];
        format!("[[log]]\nevent = 'result'\nround = {round}\nwinner = {knight}\n")
    };
    bouts.as_array().into_iter().flatten().map(result).collect()
}

/// Plays 256 knights through nine Swiss rounds and times each pairing; then through a whole league.
fn tournaments(folder: &Path) -> Result<()> {
    let show = |file: &str| -> Result<Value> {
        let mut command = Command::new(PLAYAID);
        command.args(["tournament", "show", file, "--format", "json"]).current_dir(folder);
        Ok(serde_json::from_slice(&command.output()?.stdout)?)
    };
    let append = |file: &str, text: String| {
        File::options().append(true).open(folder.join(file))?.write_all(text.as_bytes())
    };
    heading("Pairing rounds 1 to 9 of a Swiss joust of 256 knights, then drawing a league");
    let new = |file| format!("tournament new {file} --game joust --knights 256");
    side_by_side(folder, 1, [playaid(&new("swiss-9.toml"))])?;
    for round in 1..9 {
        append("swiss-9.toml", results(round, &show("swiss-9.toml")?["rounds"][round - 1]))?;
        side_by_side(folder, 1, [playaid("tournament next swiss-9.toml")])?;
    }
    side_by_side(folder, 1, [playaid(&(new("league-255.toml") + " --system league"))])?;
    let league = show("league-255.toml")?;
    append("league-255.toml", results(1, &league["rounds"][0]))?;
    for (bouts, round) in league["fixtures"].as_array().into_iter().flatten().zip(2..) {
        let pairing = format!("[[log]]\nevent = 'pairing'\nround = {round}\nbouts = {bouts}\n");
        append("league-255.toml", pairing + &results(round, bouts))?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    against_stock_typst(folder)?;
    ten_times_the_work(folder)?;
    pieces_against_the_night(folder)?;
    write_campaigns(folder)?;
    tournaments(folder)?;
    heading("Generators and the solver, without the PDF");
    for line in WITHOUT_PDF {
        side_by_side(folder, 5, [playaid(&format!("{line} --format json"))])?;
    }
    std::fs::write(folder.join("24-players.toml"), LARGEST_NIGHT)?;
    heading("Whole PDFs");
    for line in PDFS {
        side_by_side(folder, 1, [playaid(line)])?;
    }
    Ok(())
}
