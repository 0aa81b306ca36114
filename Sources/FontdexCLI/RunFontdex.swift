import Fontdex
import FontdexSupport
import Foundation

/// Runs the command line that the process was given, and exits.
package func runFontdex() -> Never {
  // A closed pipe or a full disk then fails a write, which we can handle, and doesn't kill us.
  signal(SIGPIPE, SIG_IGN)
  signal(SIGXFSZ, SIG_IGN)
  Interruption.enable()
  Platform.growHeapsInLargeSteps()
  Workers.movesThreads.withValue { $0 = true }

  do {
    exit(try Command.dispatch(Array(CommandLine.arguments.dropFirst())).rawValue)
  } catch let error as FontdexError {
    Terminal.error(error.worded)
  } catch let error as UsageError {
    Terminal.error(error.message)
    Terminal.note("See 'fontdex \(error.command.map { $0 + " " } ?? "")--help'.")
  } catch {
    Terminal.error(error.localizedDescription)
  }
  exit(ExitStatus.error.rawValue)
}
