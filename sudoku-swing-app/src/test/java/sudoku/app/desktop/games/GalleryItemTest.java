package sudoku.app.desktop.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Level;
import sudoku.play.plugin.VariantCatalog;

class GalleryItemTest {
    @Test
    void everyBuiltInVariantHasAStoredPuzzleOfItsOwnKind() {
        VariantCatalog catalog = VariantCatalog.builtIn();

        List<GalleryItem> items = GalleryItem.allOf(catalog, List.of());

        assertThat(items).map(GalleryItem::variant).containsExactlyInAnyOrderElementsOf(catalog.variants());
        assertThat(items).allSatisfy(item -> {
            assertThat(item.heading()).isNotBlank();
            assertThat(item.sample()).isPresent();
            assertThat(item.puzzle())
                    .isEqualTo(Generator.generate(item.variant(), Level.EASY, Generator.seedFor(1, 0))
                            .puzzle());
        });
    }
}
