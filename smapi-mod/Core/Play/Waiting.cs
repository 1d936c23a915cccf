namespace StardewBench.Core;

/// <summary>The actions that let time pass: through a swing, a cutscene or a night.</summary>
internal static class Waiting
{
    /// <summary>Lets a swing or fade finish. It never yields an outcome.</summary>
    public static IEnumerable<Outcome?> Rest(IPlayer player)
    {
        while (player.Phase == Phase.Busy)
        {
            if (player.ToolRaised) player.ReleaseTool();
            yield return null;
        }
    }

    /// <summary>Starts an action once whatever an earlier, timed-out one began has finished.</summary>
    public static IEnumerable<Outcome?> WhenFree(IPlayer player, Func<IEnumerable<Outcome?>> action)
    {
        foreach (var tick in Rest(player)) yield return tick;
        if (Outcome.Hindrance(player) is { } hindrance) yield return hindrance;
        else foreach (var tick in action()) yield return tick;
    }

    public static IEnumerable<Outcome?> Wait(IPlayer player, int ticks)
    {
        Outcome? outcome = Outcome.Hindrance(player);
        for (int spent = 0; spent < ticks && outcome is null; spent++)
        {
            if (player.ToolRaised) player.ReleaseTool();
            yield return null;
            outcome = Outcome.Interruption(player);
        }
        yield return outcome ?? Outcome.Done;
    }

    public static IEnumerable<Outcome?> Sleep(IGame game, IPlayer player, IReadOnlyList<string>? professions)
    {
        if (!player.InBed)
        {
            yield return Outcome.Blocked(Reason.OutOfReach);
            yield break;
        }
        int today = game.ReadWorld().DaysPlayed;
        player.GoToSleep();
        // Only a new date shows that the night came, so a bed that did nothing times out.
        while (player.Phase is Phase.Night or Phase.Busy || game.ReadWorld().DaysPlayed == today)
        {
            Nudge(player, professions);
            yield return null;
        }
        yield return player.Phase == Phase.Event ? Outcome.Interruption(player) : Outcome.Done;
    }

    public static IEnumerable<Outcome?> Settle(IPlayer player)
    {
        foreach (var tick in Watch(player))
        {
            if (tick is null) Nudge(player);
            yield return tick;
        }
    }

    /// <summary>Settles without a click, for a farmer whom a person plays.</summary>
    public static IEnumerable<Outcome?> Watch(IPlayer player)
    {
        while (player.Phase is not (Phase.Free or Phase.Menu)) yield return null;
        yield return Outcome.Done;
    }

    /// <summary>The click that a night's menu needs: the choice that is wanted, such as a profession, or its first, or else onward.</summary>
    public static void Dismiss(IMenu? menu, IReadOnlyList<string>? wanted = null)
    {
        if (menu is not { Ready: true }) return;
        List<string> choices = menu.Read().Choices.ToList();
        if (choices.Count > 0) menu.Choose(Math.Max(0, choices.FindIndex(choice => wanted?.Contains(choice) == true)));
        else menu.Proceed();
    }

    /// <summary>Does what a swing, a cutscene or a night is waiting for.</summary>
    public static void Nudge(IPlayer player, IReadOnlyList<string>? wanted = null)
    {
        if (player.ToolRaised) player.ReleaseTool();
        if (!player.IsAway()) return;
        player.SkipEvent();
        Dismiss(player.Menu, wanted);
    }
}
