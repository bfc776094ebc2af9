package sudoku.app.desktop.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import javax.swing.table.TableRowSorter;
import org.jspecify.annotations.Nullable;

/** A read-only table of values, shown as plain text and sorted by a click on a heading. */
public final class RowTable<R> {
    /** In unscaled pixels. A longer text gets what room is left, and a tooltip. */
    private static final int WIDEST = 360;

    /** A list of up to so many rows is measured whole, since it may hold names that must not be cut. */
    private static final int MOST_MEASURED = 300;

    /** Of a longer one, so many rows are measured, evenly spread. */
    private static final int SAMPLE = 40;

    private final List<Column<R>> columns;
    private final Model model = new Model();
    private final JTable table = new JTable() {
        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            Screens.flushSoon();
        }

        /** Rather than cut names short, the table scrolls sideways. */
        @Override
        public boolean getScrollableTracksViewportWidth() {
            return getParent().getWidth() >= getMinimumSize().width;
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(getMinimumSize().width, super.getPreferredSize().height);
        }

        /** A cell that is cut short is told whole. The space keeps a name from being read as HTML. */
        @Override
        public @Nullable String getToolTipText(MouseEvent event) {
            int row = rowAtPoint(event.getPoint());
            int column = columnAtPoint(event.getPoint());
            boolean cut = row >= 0
                    && column >= 0
                    && prepareRenderer(getCellRenderer(row, column), row, column)
                                    .getPreferredSize()
                                    .width
                            > getCellRect(row, column, false).width;
            return cut ? " " + getValueAt(row, column) : null;
        }
    };
    private final JScrollPane pane = new JScrollPane(table);
    private List<R> rows = List.of();

    /**
     * One column.
     *
     * @param width in unscaled pixels; what it asks for until its heading or its texts need more
     */
    public record Column<R>(String title, int width, boolean numeric, Function<R, String> text, Comparator<R> order) {
        public static <R> Column<R> text(String title, int width, Function<R, String> text) {
            return new Column<>(title, width, false, text, Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER));
        }

        public static <R, V extends Comparable<V>> Column<R> number(
                String title, int width, Function<R, V> value, Function<R, String> text) {
            return new Column<>(title, width, true, text, Comparator.comparing(value));
        }

        public Column<R> sortedBy(Comparator<R> other) {
            return new Column<>(title, width, numeric, text, other);
        }
    }

    public RowTable(String name, String spokenName, List<Column<R>> columns) {
        this.columns = columns;
        Ui.spokenAs(spokenName, Ui.named(name, table));
        table.setModel(model);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        // Tab leaves the table and Enter presses the dialog's button, as they do in a list.
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        for (int key : new int[] {KeyEvent.VK_ENTER, KeyEvent.VK_ESCAPE, KeyEvent.VK_F2}) {
            table.getInputMap(JTable.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke(key, 0), "none");
        }
        TableRowSorter<Model> sorter = new TableRowSorter<>(model);
        int totalWidth = 0;
        for (int i = 0; i < columns.size(); i++) {
            Column<R> column = columns.get(i);
            sorter.setComparator(i, Comparator.<Cell, R>comparing(cell -> cell.row, column.order()));
            totalWidth += style(table.getColumnModel().getColumn(i), column);
        }
        table.setRowSorter(sorter);
        table.setPreferredScrollableViewportSize(new Dimension(totalWidth, table.getRowHeight() * 10));
    }

    public JTable table() {
        return table;
    }

    public JScrollPane pane() {
        return pane;
    }

    public void show(List<R> shown) {
        rows = new ArrayList<>(shown);
        int stride = rows.size() > MOST_MEASURED ? rows.size() / SAMPLE + 1 : 1;
        IntStream.iterate(0, index -> index < rows.size(), index -> index + stride)
                .mapToObj(rows::get)
                .forEach(this::makeRoomFor);
        model.fireTableDataChanged();
    }

    /** Shows newer rows, and keeps those selected that have the same key. Does not scroll. */
    public void refresh(List<R> shown, Function<R, ?> keyOf) {
        Set<Object> keys = allSelected().stream().map(keyOf).collect(Collectors.toSet());
        show(shown);
        IntStream.range(0, rows.size())
                .filter(index -> keys.contains(keyOf.apply(rows.get(index))))
                .map(table::convertRowIndexToView)
                .forEach(row -> table.addRowSelectionInterval(row, row));
    }

    public List<R> allSelected() {
        return IntStream.of(table.getSelectedRows())
                .mapToObj(row -> rows.get(table.convertRowIndexToModel(row)))
                .toList();
    }

    /** Replaces one row, and keeps the selection. */
    public void update(int index, R row) {
        rows.set(index, row);
        makeRoomFor(row);
        model.fireTableRowsUpdated(index, index);
    }

    public Optional<R> selected() {
        int row = table.getSelectedRow();
        return row < 0 ? Optional.empty() : Optional.of(rows.get(table.convertRowIndexToModel(row)));
    }

    /** Selects the row at a place on the screen, or the nearest that there is. */
    public void select(int place) {
        if (!rows.isEmpty()) {
            int row = Math.max(0, Math.min(place, rows.size() - 1));
            table.changeSelection(row, 0, false, false);
        }
    }

    public void onSelect(Runnable listener) {
        table.getSelectionModel().addListSelectionListener(event -> listener.run());
    }

    /** Columns only ever widen, so that those of a table that is refreshed keep still. */
    private void makeRoomFor(R row) {
        FontMetrics metrics = table.getFontMetrics(table.getFont());
        Insets margins = UIManager.getInsets("Table.cellMargins");
        int padding = UIScale.scale(margins.left + margins.right + 2);
        for (int i = 0; i < columns.size(); i++) {
            TableColumn shown = table.getColumnModel().getColumn(i);
            int needed = metrics.stringWidth(columns.get(i).text().apply(row)) + padding;
            if (needed > shown.getMinWidth()) {
                shown.setMinWidth(Math.max(shown.getMinWidth(), Math.min(needed, UIScale.scale(WIDEST))));
                shown.setPreferredWidth(
                        Math.max(shown.getPreferredWidth(), Math.min(needed, UIScale.scale(2 * WIDEST))));
            }
        }
    }

    private int style(TableColumn shown, Column<R> column) {
        int alignment = column.numeric() ? SwingConstants.TRAILING : SwingConstants.LEADING;
        DefaultTableCellRenderer cells = Ui.plain(new DefaultTableCellRenderer());
        cells.setHorizontalAlignment(alignment);
        shown.setCellRenderer(cells);
        shown.setHeaderRenderer((owner, value, selected, focused, row, index) -> {
            Component heading = owner.getTableHeader()
                    .getDefaultRenderer()
                    .getTableCellRendererComponent(owner, value, selected, focused, row, index);
            ((JLabel) heading).setHorizontalAlignment(alignment);
            return heading;
        });
        int headingWidth = table.getFontMetrics(table.getFont()).stringWidth(column.title()) + UIScale.scale(24);
        int width = Math.max(headingWidth, UIScale.scale(column.width()));
        shown.setMinWidth(headingWidth);
        shown.setPreferredWidth(width);
        return width;
    }

    /** Makes its text only when it is shown, which keeps a table of ten thousand rows quick. */
    private final class Cell {
        private final R row;
        private final Column<R> column;

        Cell(R row, Column<R> column) {
            this.row = row;
            this.column = column;
        }

        @Override
        public String toString() {
            return column.text().apply(row);
        }
    }

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return columns.size();
        }

        @Override
        public String getColumnName(int column) {
            return columns.get(column).title();
        }

        @Override
        public Object getValueAt(int row, int column) {
            return new Cell(rows.get(row), columns.get(column));
        }
    }
}
