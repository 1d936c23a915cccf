namespace StardewBench.Adapter;

/// <summary>Keeps the game's cutscenes and festivals from starting, whatever a save has or has not seen.</summary>
internal static class Cutscenes
{
    public static bool Held { get; private set; }

    public static void Hold()
    {
        if (Held) return;
        Names.CheckForEvents.Before(OnlyTheRescue);
        Names.Warp.Before(ForgetFestival);
        Held = true;
    }

    /// <summary>The same method revives a farmer who was knocked out, and then looks for no other event.</summary>
    private static bool OnlyTheRescue() => Game1.killScreen;

    /// <summary>Otherwise the festival's map turns the farmer away while it is being set up.</summary>
    private static void ForgetFestival() => Game1.whereIsTodaysFest = null;
}
