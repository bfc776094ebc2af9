package sudoku.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the benchmark. Exit status: 0 every target is met; 1 one is missed or could not be measured; 2 bad usage. */
public final class Main {
    private Main() {}

    /** To add a section, list it here. */
    private static Map<String, Section> sections() {
        Map<String, Section> sections = new LinkedHashMap<>();
        sections.put("solve", new SolveSection());
        sections.put("clues", new CluesSection());
        sections.put("generate", new GenerateSection());
        sections.put("hint", new HintSection());
        sections.put("paths", new HintPathsSection());
        sections.put("rate", new RateSection());
        sections.put("layouts", new LayoutsSection());
        sections.put("batch", new BatchSection());
        sections.put("read", new ReadSection());
        sections.put("school", new SchoolSection());
        sections.put("school-folder", new SchoolFolderSection());
        sections.put("window", new WindowSection());
        return sections;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Map<String, Section> sections = sections();
        List<String> chosen = List.of(arguments).subList(Math.min(2, arguments.length), arguments.length);
        if (arguments.length < 2 || !sections.keySet().containsAll(chosen)) {
            refuse("Usage: java -jar benchmark.jar DATA_FOLDER SUDOKU_JAR [SECTION...]\nSections: "
                    + String.join(" ", sections.keySet()));
        }
        Path data = Path.of(arguments[0]).toAbsolutePath();
        Path jar = Path.of(arguments[1]).toAbsolutePath();
        if (!Files.isDirectory(data) || !Files.isRegularFile(jar)) {
            refuse(Files.isDirectory(data) ? "There is no jar at " + jar : "There is no folder at " + data);
        }
        if (!chosen.isEmpty()) {
            sections.keySet().retainAll(chosen);
        }
        Table table = new Table(System.out);
        try (Workbench bench = new Workbench(data, jar)) {
            for (Map.Entry<String, Section> section : sections.entrySet()) {
                try {
                    section.getValue().measure(bench, table);
                } catch (IOException e) {
                    table.unmeasured(section.getKey(), e.toString());
                }
            }
        }
        System.exit(table.allMet() ? 0 : 1);
    }

    private static void refuse(String reason) {
        System.err.println(reason);
        System.exit(2);
    }
}
