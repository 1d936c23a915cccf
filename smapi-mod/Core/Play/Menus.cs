namespace StardewBench.Core;

/// <summary>The actions on an open menu.</summary>
internal static class Menus
{
    public static IEnumerable<Outcome?> Choose(IPlayer player, int index)
    {
        if (player.Phase != Phase.Menu || player.Menu is not { } menu || index >= menu.Read().Choices.Count)
        {
            yield return Outcome.Blocked(Reason.NoChoice);
            yield break;
        }
        while (player.Menu is { Ready: false }) yield return null;
        if (player.Menu is not { } ready)
        {
            yield return Outcome.Blocked(Reason.NoChoice);
            yield break;
        }
        ready.Choose(index);
        do yield return null;
        while (player.Phase == Phase.Menu && player.Menu is { Ready: false });
        foreach (var tick in Finish(player)) yield return tick;
    }

    public static IEnumerable<Outcome?> Close(IPlayer player) =>
        CanClose(player) ? ReadThrough(player).Concat(Finish(player)) : new[] { Outcome.Blocked(Reason.NoChoice) };

    /// <summary>Clicks on until the menu is gone, asks a question, or is not of the only kind given. It never yields an outcome.</summary>
    public static IEnumerable<Outcome?> ReadThrough(IPlayer player, MenuKind? only = null)
    {
        while (CanClose(player) && (only is null || player.Menu?.Read().Kind == only))
        {
            if (player.Menu is { Ready: true } menu) menu.Proceed();
            yield return null;
        }
    }

    private static bool CanClose(IPlayer player) =>
        player.Phase == Phase.Menu && player.Menu?.Read() is { Kind: not MenuKind.Question };

    /// <summary>A menu that follows from the player's answer is no interruption.</summary>
    public static IEnumerable<Outcome?> Finish(IPlayer player)
    {
        foreach (var tick in Waiting.Rest(player)) yield return tick;
        yield return player.IsAway() ? Outcome.Interruption(player) : Outcome.Done;
    }
}
