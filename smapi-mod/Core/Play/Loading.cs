using System.Diagnostics;

namespace StardewBench.Core;

/// <summary>Takes the game from wherever it is to the first free moment on a farm. Each yield lets a tick pass.</summary>
internal static class Loading
{
    /// <summary>Real time, since the game reads files while it ticks. The client's deadline for a reset is longer.</summary>
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(150);

    /// <summary>Refuses, with the world untouched, unless the game keeps its saves in the private folder and the save is there.</summary>
    public static void Check(IGame game, string? saves, string? save)
    {
        if (string.IsNullOrEmpty(saves)) throw new BridgeException(ErrorCode.Unsupported, "STARDEW_BENCH_SAVES is not set, so the player's own saves would be at risk.");
        string effective = game.SavesFolder;
        if (effective.Length == 0 || Normal(effective) != Normal(saves))
        {
            throw new BridgeException(ErrorCode.Unsupported, $"The game keeps its saves in {effective}, not in the private folder {saves}, so the player's own saves would be at risk.");
        }
        if (save is null) return;
        if (save is "" or "." or ".." || save.IndexOfAny(new[] { '/', '\\', ':', '\0' }) >= 0)
        {
            throw new BridgeException(ErrorCode.BadSave, $"A save is named by its folder in {saves}, and \"{save}\" is not a folder's name.");
        }
        string file = Path.Combine(saves, save, save);
        if (!File.Exists(file)) throw new BridgeException(ErrorCode.BadSave, $"There is no save at {file}.");
    }

    public static IEnumerable<object?> Load(IGame game, string? save, long seed, FarmType type) => Patiently(game, Steps(game, save, seed, type));

    /// <summary>An edit can leave the farmer in a fade, or in a scene that could not be held back.</summary>
    public static IEnumerable<object?> Settle(IGame game) =>
        Patiently(game, Waiting.Settle(game.Farmer).TakeWhile(outcome => outcome is null && game.Farmer.Phase != Phase.Night));

    private static IEnumerable<object?> Steps(IGame game, string? save, long seed, FarmType type)
    {
        game.HoldCutscenes();
        game.Party.Dismiss();
        game.Farmer.Hold(null);
        game.Farmer.Rod.Press(false);
        while (game.Stage == Stage.Between) yield return null;
        if (game.Stage == Stage.Playing)
        {
            // Leaving in the middle of a night would leave the game half way through its save.
            while (game.Farmer.Phase == Phase.Night)
            {
                Waiting.Nudge(game.Farmer);
                yield return null;
            }
            game.ExitToTitle();
        }
        while (game.Stage != Stage.Title) yield return null;

        game.Start(save, seed, type);
        do yield return null;
        while (game.Stage == Stage.Between);
        if (game.Stage == Stage.Title)
        {
            throw save is null
                ? new BridgeException(ErrorCode.Internal, "The game could not start a new farm.")
                : new BridgeException(ErrorCode.BadSave, $"The game could not load the save {save}.");
        }
        while (game.Farmer.Phase != Phase.Free)
        {
            if (game.Farmer.Phase == Phase.Menu) Waiting.Dismiss(game.Farmer.Menu);
            else Waiting.Nudge(game.Farmer);
            yield return null;
        }
        game.BeginEpisode();
    }

    private static IEnumerable<object?> Patiently(IGame game, IEnumerable<object?> steps)
    {
        var clock = Stopwatch.StartNew();
        foreach (object? step in steps)
        {
            if (clock.Elapsed > Patience)
            {
                string where = game.Stage == Stage.Playing ? $"{game.Farmer.Phase}" : $"{game.Stage}";
                throw new BridgeException(ErrorCode.Internal, $"The reset was still waiting after {Patience.TotalSeconds} seconds ({where}).");
            }
            yield return step;
        }
    }

    private static string Normal(string folder)
    {
        string full = Path.TrimEndingDirectorySeparator(Path.GetFullPath(folder));
        return OperatingSystem.IsWindows() ? full.ToUpperInvariant() : full;
    }
}
