package jglide.api;

/** Whose pixels the software board reproduces. */
public enum Profile {
    /** DOSBox-X's arithmetic, without the faults in which it contradicts the chip's specification. */
    VOODOO1("voodoo1"),
    /** DOSBox-X's software Voodoo exactly. */
    DOSBOX_X("dosbox-x");

    private final String label;

    Profile(String label) {
        this.label = label;
    }

    /**
     * Returns the profile that traces and commands call by this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Profile named(String label) {
        for (Profile profile : values()) {
            if (profile.label.equals(label)) {
                return profile;
            }
        }
        throw new IllegalArgumentException("unknown profile '" + label + "'; use voodoo1 or dosbox-x");
    }

    /** Returns the profile that this is not. */
    public Profile other() {
        return this == VOODOO1 ? DOSBOX_X : VOODOO1;
    }

    /** Returns the name that traces and commands use. */
    @Override
    public String toString() {
        return label;
    }
}
