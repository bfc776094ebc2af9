package sudoku.console.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Installation;

/** Runs a command line, and turns whatever goes wrong into a sentence and an exit status. */
public final class Cli {
    private final Context context;

    private Cli(Context context) {
        this.context = context;
    }

    /** Returns the exit status. */
    public static int run(Invocation invocation, Installation installation, Streams streams) {
        Context context = new Context(installation, streams);
        try {
            installation.admin().problems().forEach(context::tell);
            invocation.fault().ifPresent(fault -> {
                throw new BadInputException(fault);
            });
            if (installation.flags().className() != null
                    && installation.admin().schoolDir().isEmpty()
                    && !invocation.rest().contains("stats")) {
                throw Context.refusal("class.no-school");
            }
            return new Cli(context).dispatch(invocation.rest());
        } catch (BadInputException e) {
            context.tell(e.reason());
        } catch (OutOfMemoryError e) {
            context.tell(Context.WORDS.message("memory"));
        } catch (RuntimeException | Error e) {
            context.tell(installation.log().unexpected(e));
        }
        return ExitStatus.BAD_INPUT.code();
    }

    public static Message noDisplay() {
        return Context.WORDS.message("no-display");
    }

    /** Says why the window cannot open, and returns the exit status. */
    public static int refuse(Message reason, Installation installation, Streams streams) {
        Context context = new Context(installation, streams);
        installation.admin().problems().forEach(context::tell);
        context.tell(reason);
        return ExitStatus.BAD_INPUT.code();
    }

    private int dispatch(List<String> arguments) {
        String first = arguments.get(0);
        List<String> rest = arguments.subList(1, arguments.size());
        if (Commands.NAMES.contains(first)) {
            return runCommand(first, rest);
        }
        if (Usage.VERSION.contains(first)) {
            return print(version());
        }
        if (Usage.HELP.contains(first) || first.equals("help")) {
            return rest.isEmpty() ? print(Usage.overview()) : dispatch(List.of(rest.get(0), "--help"));
        }
        throw new BadInputException(unknown(first, rest));
    }

    private static Message unknown(String first, List<String> rest) {
        String typed = PlainText.excerpt(first, 80);
        Optional<String> command =
                rest.stream().filter(Commands.NAMES::contains).findFirst();
        if (command.isPresent()) {
            return Context.WORDS.message("usage.command-first", command.get(), typed);
        }
        if (!rest.isEmpty() && Invocation.of(first).file().isPresent()) {
            return Context.WORDS.message("usage.one-file");
        }
        List<String> known = new ArrayList<>(Commands.NAMES);
        Stream.of(Invocation.SHARED, Usage.HELP, Usage.VERSION, List.of("help")).forEach(known::addAll);
        Message fault = Context.WORDS.message(first.startsWith("-") ? "usage.option" : "usage.command", typed);
        return Context.WORDS.message("usage.see-help", Suggestions.add(fault, first, known), "--help");
    }

    private int runCommand(String name, List<String> arguments) {
        Subcommand command = Commands.named(name);
        CommandLine line = Usage.parserFor(name, command);
        ParseResult parsed;
        try {
            parsed = line.parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            throw Context.refusal("usage.see-help", describe(e), name + " --help");
        }
        if (parsed.isUsageHelpRequested()) {
            return print(Usage.of(name, line));
        }
        return parsed.isVersionHelpRequested() ? print(version()) : command.run(context);
    }

    /** Picocli's own messages are in English only. */
    static Message describe(ParameterException failure) {
        if (failure instanceof UnmatchedArgumentException unmatched) {
            String typed = unmatched.getUnmatched().get(0);
            if (!typed.startsWith("-")) {
                return Context.WORDS.message("usage.argument", PlainText.excerpt(typed, 80));
            }
            List<String> options = new ArrayList<>(Invocation.SHARED);
            options.addAll(
                    failure.getCommandLine().getCommandSpec().optionsMap().keySet());
            return Suggestions.add(
                    Context.WORDS.message("usage.option", PlainText.excerpt(typed, 80)),
                    typed.split("=", 2)[0],
                    options);
        }
        if (failure instanceof MissingParameterException missing) {
            return Context.WORDS.message(
                    "usage.value-missing", nameOf(missing.getMissing().get(0)));
        }
        if (failure instanceof OverwrittenOptionException twice) {
            return Context.WORDS.message("usage.twice", nameOf(twice.getOverwritten()));
        }
        if (failure.getCause() instanceof BadInputException refused && failure.getArgSpec() != null) {
            return Context.WORDS.message("usage.value", nameOf(failure.getArgSpec()), refused.reason());
        }
        return Message.verbatim(PlainText.excerpt(failure.getMessage() + ".", 200));
    }

    private static String nameOf(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    private static String version() {
        return "Sudoku " + Installation.version() + "\n";
    }

    private int print(String text) {
        Streams.Outlet out = context.streams().out();
        try {
            out.bytes().write(text.getBytes(out.charset()));
        } catch (IOException e) {
            return Destination.afterFailure(e).code();
        }
        return ExitStatus.DONE.code();
    }
}
