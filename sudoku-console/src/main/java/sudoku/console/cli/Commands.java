package sudoku.console.cli;

import java.util.List;

/** The list of commands. Each needs NAME.about, NAME.details and NAME.example in the bundle. */
final class Commands {
    static final List<String> NAMES = List.of(
            "generate", "solve", "rate", "explain", "assemble", "convert", "print", "stats", "variants", "text");

    private Commands() {}

    /** Makes only the command that is asked for, since inspecting each one takes start-up time. */
    static Subcommand named(String name) {
        return switch (name) {
            case "generate" -> new GenerateCommand();
            case "solve" -> new SolveCommand();
            case "rate" -> new RateCommand();
            case "explain" -> new ExplainCommand();
            case "assemble" -> new AssembleCommand();
            case "convert" -> new ConvertCommand();
            case "print" -> new PrintCommand();
            case "stats" -> new StatsCommand();
            case "variants" -> new VariantsCommand();
            case "text" -> new TextCommand();
            default -> throw new IllegalArgumentException("No command is named " + name);
        };
    }
}
