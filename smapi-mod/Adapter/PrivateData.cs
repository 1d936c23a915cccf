namespace StardewBench.Adapter;

/// <summary>Keeps the game out of the player's own data folder: their saves, preferences and options.</summary>
internal static class PrivateData
{
    private static string saves = "";

    public static void Install(string folder)
    {
        saves = Path.GetFullPath(folder);
        // Program.GetSavesFolder is small enough to be inlined into its callers, where a patch would miss it.
        // So the method beneath it is patched, and the check before each reset asks the unpatched one.
        Names.DataFolder.Before(Redirect);
        // These two may have worked out their paths before any mod was loaded.
        Names.SavePreferences.Before(Skip);
        Names.SaveOptions.Before(Skip);
    }

    private static bool Redirect(string? __0, ref string __result)
    {
        __result = __0 == "Saves" ? saves : Path.Combine(saves, ".data", __0 ?? "");
        Directory.CreateDirectory(__result);
        return false;
    }

    private static bool Skip() => false;
}
