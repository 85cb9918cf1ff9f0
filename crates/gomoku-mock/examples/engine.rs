//! A Gomocup engine that plays along the top row. The name that it is run by picks its fault.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::Path;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

const UNKNOWN_RULE: &str = "ERROR Unknown rule id: 9";
const NOISE: &[u8] =
    b"ERROR unknown key\r\rDEBUG 1,1\r\xff\xfe\rMESSAGE depth 1\rmessage depth 2\r 2, 0 \r";
/// A false claim of a win, a line that leaves the board, and the move.
const LINES: &str =
    "INFO PV 0\nINFO DEPTH 9\nINFO EVAL +M3\nINFO WINRATE 1\nINFO BESTLINE 0,0 1,0 2,0
INFO PV DONE\nINFO PV 1\nINFO DEPTH 9\nINFO EVAL -40\nINFO BESTLINE 3,0 99,0\nINFO PV DONE\n0,0";

fn main() -> io::Result<()> {
    // The system frees a lock however its process ends.
    let running = open("running")?;
    running.lock_shared()?;
    open("pids")?.write_all(format!("{}\n", process::id()).as_bytes())?;
    let arguments = Vec::from_iter(env::args());
    if arguments.len() > 1 {
        thread::sleep(Duration::from_secs(600));
        return Ok(());
    }
    let name = Path::new(&arguments[0]).file_stem().unwrap_or_default();
    serve(name.to_string_lossy().trim_start_matches("pbrain-"))
}

fn open(name: &str) -> io::Result<File> {
    let mut options = File::options();
    options.create(true).read(true).append(true).open(name)
}

fn serve(fault: &str) -> io::Result<()> {
    let (mut log, mut input) = (open("log")?, io::stdin().lock());
    let (mut column, mut complains, mut line) = (0, false, String::new());
    if fault == "noisy" {
        println!("Welcome to 3,3");
    }
    while input.read_line(&mut line)? > 0 {
        log.write_all(line.as_bytes())?;
        match (fault, &Vec::from_iter(line.split_whitespace())[..]) {
            ("mute", _) | ("anonymous", ["ABOUT"]) => {}
            ("small", ["START", ..]) => println!("ERROR unsupported size"),
            (_, ["INFO", "rule", "8"]) => println!("ERROR no Caro"),
            ("patient", ["INFO", "rule", "9"]) => complains = true,
            (_, ["INFO", "rule", "9"]) => println!("{UNKNOWN_RULE}"),
            ("old", ["RESTART"]) => println!("UNKNOWN RESTART"),
            ("stubborn", ["END"]) => hang()?,
            (_, ["ABOUT"]) => println!(r#"name="Mock", version="1""#),
            (_, ["START" | "RESTART", ..]) => println!("OK"),
            ("old", ["YXBOARD"]) => println!("UNKNOWN YXBOARD"),
            ("analyst", ["DONE"]) => {}
            ("analyst", ["YXNBEST", _]) => println!("{LINES}"),
            (_, ["BEGIN" | "TURN" | "DONE", ..]) => {
                if complains {
                    println!("{UNKNOWN_RULE}");
                }
                play(fault, column)?;
                column += 1;
                // Still "thinking" just after the move: the next command is lost.
                if fault == "deaf" {
                    input.skip_until(b'\n')?;
                }
            }
            (_, ["PLAY", point]) => println!("{point}"),
            (_, ["END"]) => break,
            _ => {}
        }
        line.clear();
    }
    Ok(())
}

fn play(fault: &str, column: u32) -> io::Result<()> {
    match fault {
        "hang" => hang()?,
        "flood" => loop {
            println!("MESSAGE still thinking");
        },
        "crash" => {
            eprintln!("out of memory");
            process::exit(3);
        }
        "occupied" => println!("7,7"),
        "offboard" => println!("-1,99"),
        "forbidden" => println!("3,11"),
        "refuse" => println!("ERROR no move for you"),
        "wordy" => println!("{column},0 depth 3, score 12"),
        "suggest" => println!("SUGGEST 4,0"),
        "noisy" => {
            io::stderr().write_all(&vec![0; 200_000])?;
            io::stdout().write_all(NOISE)?;
        }
        _ => println!("{column},0"),
    }
    io::stdout().flush()
}

/// Waits for a process of its own, which the host must end too.
fn hang() -> io::Result<()> {
    let mut sleeper = Command::new(env::current_exe()?);
    sleeper.arg("sleep").status().map(drop)
}
