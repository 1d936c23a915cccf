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

    public Flight(IGame game, IPlayer player, Command command)
    {
        (this.game, this.player, this.command) = (game, player, command);
        steps = Steps().GetEnumerator();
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
        return End(Outcome.Blocked(Reason.Error, $"{error.GetType().Name}: {error.Message}"));
    }

    /// <summary>Defers even the action's first look at the game until it is polled.</summary>
    private IEnumerable<Outcome?> Steps()
    {
        foreach (var step in command.Action.Play(game, player)) yield return step;
    }

    private CommandResult End(Outcome outcome)
    {
        player.Hold(null);
        return new(command.Id, outcome.Status, spent, outcome.Reason, outcome.Detail);
    }
}
