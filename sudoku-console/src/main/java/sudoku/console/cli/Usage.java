package sudoku.console.cli;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sudoku.engine.logic.core.Technique;
import sudoku.play.config.Language;

/** Sets up picocli for a command, and writes its help from the bundle. An option's text is under its descriptionKey. */
final class Usage {
    static final List<String> HELP = List.of("-h", "--help");
    static final List<String> VERSION = List.of("-V", "--version");

    private static final String PROGRAM = "java -jar sudoku.jar";

    private Usage() {}

    static CommandLine parserFor(String name, Subcommand command) {
        CommandLine line = Values.parserOf(command);
        addHelpOptions(line.getCommandSpec().name(name));
        return line;
    }

    static String of(String name, CommandLine line) {
        line.getCommandSpec()
                .usageMessage()
                .abbreviateSynopsis(true)
                .description(Context.WORDS.get(name + ".about"), Context.WORDS.get(name + ".details", techniques()));
        return render(line, Context.WORDS.get(name + ".example"));
    }

    static String overview() {
        CommandSpec spec = CommandSpec.create();
        addHelpOptions(spec);
        for (String name : Commands.NAMES) {
            CommandSpec command = CommandSpec.create();
            command.usageMessage().description(Context.WORDS.get(name + ".about"));
            spec.addSubcommand(name, command);
        }
        spec.usageMessage()
                .customSynopsis(Context.WORDS.get("help.synopsis"))
                .description(Context.WORDS.get("help.about"))
                .commandListHeading("%n" + Context.WORDS.get("help.commands") + "%n");
        return render(new CommandLine(spec), Context.WORDS.get("help.example"));
    }

    private static String techniques() {
        return Stream.of(Technique.values()).map(Technique::id).collect(Collectors.joining(", "));
    }

    private static void addHelpOptions(CommandSpec spec) {
        spec.addOption(OptionSpec.builder(HELP.toArray(String[]::new))
                .usageHelp(true)
                .descriptionKey("option.help")
                .order(Integer.MAX_VALUE)
                .build());
        spec.addOption(OptionSpec.builder(VERSION.toArray(String[]::new))
                .versionHelp(true)
                .descriptionKey("option.version")
                .order(Integer.MAX_VALUE)
                .build());
    }

    private static String render(CommandLine line, String examples) {
        CommandSpec spec = line.getCommandSpec();
        // Invocation has already read these, so here they are only for show.
        spec.addMixin("shared", Invocation.sharedOptions());
        Locale locale = Language.current().locale();
        var noFallback = ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        line.setResourceBundle(ResourceBundle.getBundle(Context.WORDS.bundle().baseName(), locale, noFallback));
        spec.usageMessage()
                .sortOptions(false)
                .synopsisHeading(Context.WORDS.get("help.usage") + " " + PROGRAM + " ")
                .descriptionHeading("%n")
                .parameterListHeading("%n")
                .optionListHeading("%n" + Context.WORDS.get("help.options") + "%n");
        // Added afterwards, since picocli would wrap a long example and so break it.
        return line.setSeparator(" ").getUsageMessage(Ansi.OFF)
                + examples.lines()
                        .map(example -> "  " + PROGRAM + " " + example + "\n")
                        .collect(Collectors.joining("", "\n" + Context.WORDS.get("help.examples") + "\n", "\n"))
                + Context.WORDS.get("help.status") + "\n";
    }
}
