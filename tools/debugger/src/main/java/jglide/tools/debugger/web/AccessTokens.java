package jglide.tools.debugger.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps the machine's other users out. There is one token, and each ticket can be exchanged for it once. */
final class AccessTokens {
    private final String token = unguessable();
    private final Set<String> tickets = ConcurrentHashMap.newKeySet();

    String token() {
        return token;
    }

    boolean isToken(String text) {
        return MessageDigest.isEqual(token.getBytes(UTF_8), text.getBytes(UTF_8));
    }

    String newTicket() {
        String ticket = unguessable();
        tickets.add(ticket);
        return ticket;
    }

    /** Uses a ticket up, and returns whether it was good. */
    boolean redeem(String ticket) {
        return tickets.remove(ticket);
    }

    private static String unguessable() {
        return UUID.randomUUID().toString();
    }
}
