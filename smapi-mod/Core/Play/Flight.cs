namespace StardewBench.Core;

/// <summary>A command in flight: its state machine, held to its budget.</summary>
internal sealed class Flight
{
    private readonly IGame game;
    private readonly IPlayer player;
    private readonly Command command;
    private readonly IEnumerator<Outcome?> steps;
    private long spent;
    private bool awaitsTick;

    public Flight(IGame game, IPlayer player, Command command, Func<IEnumerable<Outcome?>> script)
    {
        (this.game, this.player, this.command) = (game, player, command);
        steps = Steps(script).GetEnumerator();
    }

    /// <summary>Takes the action's next step, once per tick however the advances are cut. Null while it goes on.</summary>
    public CommandResult? Poll()
    {
        if (awaitsTick) return null;
        try
        {
            if (!steps.MoveNext()) throw new InvalidOperationException("The action stopped without an outcome.");
            if (steps.Current is { } outcome) return End(outcome);
            if (spent >= command.Ticks) return End(new(Status.TimedOut));
            awaitsTick = true;
            return null;
        }
        catch (Exception error)
        {
            return Fail(error);
        }
    }

    public void Ticked()
    {
        spent++;
        awaitsTick = false;
    }

    public CommandResult Fail(Exception error)
    {
        game.Log($"Command {command.Id} threw: {error}");
        return End(Outcome.Threw(error));
    }

    /// <summary>Defers even the action's first look at the game until it is polled.</summary>
    private static IEnumerable<Outcome?> Steps(Func<IEnumerable<Outcome?>> script)
    {
        foreach (var step in script()) yield return step;
    }

    public CommandResult End(Outcome outcome)
    {
        player.Hold(null);
        try
        {
            // Runs what the action does however it ends.
            steps.Dispose();
        }
        catch (Exception error)
        {
            game.Log($"Command {command.Id} threw as it ended: {error}");
            outcome = Outcome.Threw(error);
        }
        return new(command.Id, outcome.Status, spent, outcome.Reason, outcome.Detail);
    }
}
