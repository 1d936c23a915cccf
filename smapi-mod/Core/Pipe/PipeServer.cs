using System.Collections.Concurrent;
using System.IO.Pipes;
using System.Text.RegularExpressions;

namespace StardewBench.Core;

/// <summary>A request as it arrived. The bytes are null if it was over the size limit.</summary>
internal sealed record Line(Connection From, byte[]? Bytes);

/// <summary>Listens for one client at a time; a newer one takes over. Its threads only queue lines, and never touch the game.</summary>
internal sealed class PipeServer : IDisposable
{
    private readonly BlockingCollection<Line> lines = new();
    private readonly CancellationTokenSource stopping = new();
    private readonly string name;
    private readonly Action<string> log;

    public PipeServer(string path, Action<string> log)
    {
        // .NET adds the prefix itself on Windows, and elsewhere takes an absolute path as the socket's.
        name = OperatingSystem.IsWindows() ? Regex.Replace(path, @"^[\\/]{2}[.?][\\/]pipe[\\/]", "") : Path.GetFullPath(path);
        this.log = log;
        NamedPipeServerStream first = Open();
        _ = Task.Run(() => Listen(first));
    }

    /// <summary>The next request of a client that is still there, or null if none comes in time.</summary>
    public Line? Take(TimeSpan wait) => lines.TryTake(out Line? line, wait) && line.From.IsOpen ? line : null;

    public void Dispose() => stopping.Cancel();

    private NamedPipeServerStream Open() => new(
        name,
        PipeDirection.InOut,
        NamedPipeServerStream.MaxAllowedServerInstances,
        PipeTransmissionMode.Byte,
        PipeOptions.Asynchronous | PipeOptions.CurrentUserOnly);

    private async Task Listen(NamedPipeServerStream waiting)
    {
        Connection? current = null;
        try
        {
            while (true)
            {
                bool connected = await Accept(waiting);
                // The pipe vanishes with its last stream, so the next is opened before this one can close.
                NamedPipeServerStream stream = waiting;
                waiting = Open();
                if (connected)
                {
                    current?.Close();
                    current = new(stream, lines.Add);
                }
                else await stream.DisposeAsync();
            }
        }
        catch (Exception error)
        {
            if (!stopping.IsCancellationRequested) log($"The pipe stopped listening: {error}");
            current?.Close();
            await waiting.DisposeAsync();
        }
    }

    private async Task<bool> Accept(NamedPipeServerStream stream)
    {
        try
        {
            await stream.WaitForConnectionAsync(stopping.Token);
            return true;
        }
        catch (Exception error) when (error is UnauthorizedAccessException or IOException)
        {
            log($"A connection was turned away: {error.Message}");
            return false;
        }
    }
}
