package jglide.tools.report;

import java.io.Writer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes XML, or HTML, in which no text can become markup. */
final class Markup {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}&&[^\\n]]");

    private final XMLStreamWriter xml;

    Markup(Writer out) throws XMLStreamException {
        xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
    }

    /** Starts an element. The attributes are names and values by turns. */
    Markup open(String element, String... attributes) throws XMLStreamException {
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], printable(attributes[i + 1]));
        }
        return this;
    }

    /** Ends the open element, after some text. */
    Markup close(String text) throws XMLStreamException {
        xml.writeCharacters(printable(text));
        xml.writeEndElement();
        xml.flush();
        return this;
    }

    private static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("?");
    }
}
