use std::io::Write;

use clap::CommandFactory;

use super::Arguments;
use super::failure::{Outcome, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(sharkls completions bash)
  sharkls completions fish > ~/.config/fish/completions/sharkls.fish")]
pub(super) struct Completions {
    /// The shell to write it for
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        // The generator panics when a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "sharkls", &mut script);
        out.write_all(&script)?;
        Ok(Status::Fine)
    }
}
