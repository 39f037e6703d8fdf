//! The back end that plays on the system's default audio device, through cpal.

use std::sync::mpsc::{self, Sender};

use anyhow::{Context, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::Speaker;

/// Plays until the mixer is idle or the device fails.
pub fn play(speaker: &Speaker) -> anyhow::Result<()> {
    // While this exists, ALSA's error messages are captured instead of printed over the game.
    #[cfg(all(unix, not(target_os = "macos")))]
    let _alsa_errors = alsa::Output::local_error_handler()?;

    let device = cpal::default_host().default_output_device().context("no device")?;
    let config = device.default_output_config()?;
    let build_stream = match config.sample_format() {
        SampleFormat::F32 => build_stream::<f32>,
        SampleFormat::I32 => build_stream::<i32>,
        SampleFormat::I16 => build_stream::<i16>,
        SampleFormat::U16 => build_stream::<u16>,
        other => bail!("the sample format {other} is not supported"),
    };

    let (result_sender, result_receiver) = mpsc::channel();
    let stream = build_stream(&device, config.into(), speaker.clone(), result_sender)?;
    stream.play()?;

    // Cpal plays on a thread of its own until the stream is dropped.
    let result = result_receiver.recv()?;
    Ok(result?)
}

/// Makes a stream that plays the mixer's output as samples of type `T`. It sends `Ok` to `result`
/// when the mixer is idle, or an error if the device fails.
fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    speaker: Speaker,
    result: Sender<Result<(), cpal::Error>>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels.max(1));
    let sample_rate = config.sample_rate;
    let error_result = result.clone();

    let mut mono = Vec::new();
    let fill_buffer = move |buffer: &mut [T], _info: &_| {
        mono.resize(buffer.len() / channels, 0.0);
        let has_more = speaker.render(&mut mono, sample_rate);
        if !has_more {
            _ = result.send(Ok(()));
        }
        // A frame has one sample for each channel. All the channels play the same sound.
        for (frame, &sample) in buffer.chunks_mut(channels).zip(&mono) {
            frame.fill(T::from_sample(sample));
        }
    };
    let handle_error = move |error: cpal::Error| {
        if is_fatal(&error) {
            _ = error_result.send(Err(error));
        }
    };
    device.build_output_stream(config, fill_buffer, handle_error, None)
}

/// Returns true if the stream cannot go on after `error`. It does go on after a gap in the sound,
/// a switch to another device, or being refused real-time priority.
fn is_fatal(error: &cpal::Error) -> bool {
    !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}
