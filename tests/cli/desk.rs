//! An empty folder in which to run the program.

use std::path::PathBuf;
use std::process::{Command, Output};

pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// `line` is what follows `playaid`, quoted as for a shell.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_playaid"));
        command.args(shlex::split(line).unwrap()).current_dir(&self.0).env_remove("PLAYAID_PAPER");
        command
    }

    fn expect(&self, line: &str, code: i32) -> Output {
        let output = self.command(line).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(code), "playaid {line}\n{said}");
        output
    }

    /// Succeeds, and gives standard output.
    pub fn run(&self, line: &str) -> String {
        String::from_utf8(self.expect(line, 0).stdout).unwrap()
    }

    /// Succeeds, and gives standard error.
    pub fn says(&self, line: &str) -> String {
        String::from_utf8(self.expect(line, 0).stderr).unwrap()
    }

    /// Exits with 1, and gives all that it wrote.
    pub fn refuses(&self, line: &str) -> String {
        let output = self.expect(line, 1);
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    pub fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(&format!("{line} --format json"))).unwrap()
    }

    /// Prints a PDF with no warning, and gives the number of its pages.
    pub fn pages(&self, line: &str) -> usize {
        let said = self.says(&format!("{line} -o pages.pdf"));
        assert!(!said.contains("warning"), "{said}");
        said.rsplit_once("pages.pdf: ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
    }
}
