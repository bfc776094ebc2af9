package sudoku.play.school;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import sudoku.engine.solve.Cancellation;
import sudoku.play.config.DataFolder;
import sudoku.play.config.Language;
import sudoku.play.stats.CsvNotation;
import sudoku.play.stats.ResultFields;
import sudoku.play.stats.SourcedResult;

/** All that the school keeps of some pupils, as a zip file: their list, their results, and a data folder for each. */
public record PupilArchive(SchoolFolder school, DataFolder own) {
    /** Refuses if anybody's work cannot be read whole, since the archive may be about to become the only copy. Slow. */
    public void write(List<Pupil> pupils, OutputStream output) throws IOException {
        CsvNotation notation = CsvNotation.of(Language.current().locale());
        List<List<String>> rows = new ArrayList<>();
        try (ZipOutputStream zip = new ZipOutputStream(output)) {
            add(zip, "pupils.csv", ClassFile.write(pupils).getBytes(StandardCharsets.UTF_8));
            for (Pupil pupil : pupils) {
                Cancellation.check();
                try (WholeWork work = WholeWork.of(school, pupil.id(), own)) {
                    for (Path file : Stream.concat(work.database().stream(), work.leftovers().stream())
                            .toList()) {
                        add(zip, pupil.id() + "/" + SchoolFolder.nameOf(file), Files.readAllBytes(file));
                    }
                    for (SourcedResult entry : SourcedResult.of(pupil.id(), work.results())) {
                        rows.add(ResultFields.of(
                                entry.ofPupil(pupil.name(), pupil.className()).result(),
                                ZoneId.systemDefault(),
                                notation,
                                pupil.className()));
                    }
                }
            }
            add(
                    zip,
                    "results.csv",
                    ResultFields.csv(ResultFields.headings("class"), rows, notation)
                            .getBytes(StandardCharsets.UTF_8));
        }
    }

    private static void add(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(bytes);
        zip.closeEntry();
    }
}
