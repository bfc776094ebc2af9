package sudoku.formats.xml;

import java.util.Locale;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Steps through a document's elements. Names are in lower case, whatever was written. */
record Elements(XMLStreamReader xml, long firstLine) {
    boolean next() throws XMLStreamException {
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
        }
        return false;
    }

    String name() {
        return xml.getLocalName().toLowerCase(Locale.ROOT);
    }

    long line() {
        return firstLine - 1 + xml.getLocation().getLineNumber();
    }

    String text() throws XMLStreamException {
        return xml.getElementText().strip();
    }

    /** Returns an attribute's value, which is empty if there is none. */
    String attribute(String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equalsIgnoreCase(name)) {
                return xml.getAttributeValue(i).strip();
            }
        }
        return "";
    }

    /** Returns an attribute as a whole number from 0, or -1. */
    int number(String name) {
        return attribute(name).matches("\\d{1,4}") ? Integer.parseInt(attribute(name)) : -1;
    }
}
