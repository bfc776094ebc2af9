package sudoku.app.desktop.plugins;

import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.play.config.IoReason;
import sudoku.play.config.Words;
import sudoku.play.plugin.LoadedVariant;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Jobs;

/** Each variant with its jar, and each jar that failed with its reason. */
public final class PluginsDialog extends HostedDialog {
    private static final Words WORDS = Words.beside(PluginsDialog.class);

    private final RowTable<LoadedVariant> variants = new RowTable<>(
            "variant-list",
            WORDS.get("title"),
            List.of(
                    Column.text(WORDS.get("variant"), 170, loaded -> Names.variant(loaded.variant())),
                    Column.text(WORDS.get("id"), 130, loaded -> loaded.variant().id()),
                    Column.text(WORDS.get("jar"), 420, PluginsDialog::sourceOf)));
    private final Paragraph failures = Ui.named("failures", new Paragraph("", 600, "bad"));
    private final JScrollPane failureRoom = Ui.scrollingByKeyboard(WORDS.get("failures"), padded(failures));
    private final Jobs opening = EventThread.jobs();

    private PluginsDialog(Host host) {
        super(host, host.frame(), "plugin-dialog", WORDS.get("title"));
    }

    public static void open(Host host) {
        new PluginsDialog(host).show();
    }

    /** The jar's own name comes first, where a long folder cannot push it out of sight. */
    private static String sourceOf(LoadedVariant loaded) {
        return loaded.jar()
                .map(jar -> PlainText.oneLine(
                        WORDS.get("source", String.valueOf(jar.getFileName()), jar.resolveSibling(""))))
                .orElse(WORDS.get("built-in"));
    }

    private static JPanel padded(Paragraph text) {
        JPanel panel = Ui.panel("insets 4 8 4 8", "[grow, fill]", "");
        panel.add(text);
        return panel;
    }

    private void show() {
        list(host.catalog());
        await(host.loadedPlugins());

        JPanel content = Ui.panel("insets 0, wrap, fill, hidemode 3", "[grow, fill]", "");
        content.add(variants.pane(), "h 110:250:, grow, push");
        content.add(failureRoom, "h 40:110:, grow");
        content.add(new Paragraph(WORDS.get("text", host.installation().ownPluginDir()), 600, "muted"));
        content.add(status.component());
        dialog.aside(new Command(WORDS, "open-folder", this::openFolder))
                .aside(new Command(WORDS, "reload", () -> await(host.reloadPlugins())))
                .close()
                .open(content, variants.table());
    }

    private void await(CompletableFuture<VariantCatalog> loading) {
        status.working(WORDS.get("loading"));
        EventThread.when(loading, this::list, status::problem);
    }

    private void list(VariantCatalog catalog) {
        variants.show(catalog.entries());
        failures.setText(catalog.failures().stream()
                .map(failure -> Words.sentence(failure.describe()))
                .collect(Collectors.joining("\n\n")));
        failureRoom.setVisible(!catalog.failures().isEmpty());
        status.working(
                WORDS.get("count", catalog.entries().size(), catalog.failures().size()));
    }

    private void openFolder() {
        opening.start(
                () -> reveal(host.installation().ownPluginDir()),
                shown -> status.done(WORDS.get("opened", shown)),
                status::problem);
    }

    private Path reveal(Path folder) {
        try {
            if (folder.startsWith(host.installation().dataDir())) {
                host.installation().data().make();
            }
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadInputException(WORDS.message("folder.unmade", folder, IoReason.of(e)), e);
        }
        try {
            Desktop.getDesktop().open(folder.toFile());
            return folder;
        } catch (IOException | UnsupportedOperationException e) {
            throw new BadInputException(WORDS.message("folder.unopened", folder), e);
        }
    }
}
