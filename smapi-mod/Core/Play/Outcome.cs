namespace StardewBench.Core;

/// <summary>How an action ended.</summary>
internal sealed record Outcome(Status Status, Reason? Reason = null, string? Detail = null)
{
    public static readonly Outcome Done = new(Status.Done);

    public static Outcome Blocked(Reason reason, string? detail = null) => new(Status.Blocked, reason, detail);

    public static Outcome Threw(Exception error) => Blocked(Core.Reason.Error, $"{error.GetType().Name}: {error.Message}");

    /// <summary>An action that takes no tick.</summary>
    public static IEnumerable<Outcome?> Instantly(Action deed)
    {
        deed();
        yield return Done;
    }

    /// <summary>What takes the player away from an action under way, if anything.</summary>
    public static Outcome? Interruption(IPlayer player) => player.Phase switch
    {
        Phase.Menu => new(Status.Interrupted, Core.Reason.Menu),
        Phase.Event => new(Status.Interrupted, Core.Reason.Event),
        Phase.Night => new(Status.Interrupted, Core.Reason.Night),
        Phase.KnockedOut => new(Status.Interrupted, Core.Reason.KnockedOut),
        _ => null,
    };

    /// <summary>What keeps an action from starting, if anything.</summary>
    public static Outcome? Hindrance(IPlayer player) =>
        player.Phase == Phase.Menu ? Blocked(Core.Reason.Menu) : Interruption(player);
}
